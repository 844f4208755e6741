# A project of its own, which packaging/check-windows cross-builds: the parts of core that need neither Qt nor Embree.
cmake_minimum_required(VERSION 3.25)
project(LuxbenchPortable LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(LUXBENCH_UNITY ON)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
foreach(module embed precompile single_headers unity)
    include(../cmake/${module}.cmake)
endforeach()

# Debian's header-only libraries serve any target, but the rest of /usr/include must stay out of sight.
set(headers ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(path boost eigen3/Eigen fmt nlohmann stb tiny_gltf.h tinyexr.h tl utf8.h utf8)
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK /usr/include/${path} ${headers}/${name} SYMBOLIC)
endforeach()
list(APPEND CMAKE_INCLUDE_PATH ${headers})
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY NOMINMAX)
# Unoptimised, every inline function is a section of its own, and the linker takes many minutes over them.
add_compile_options(-O1 -Wa,-mbig-obj)
set(ZLIB_USE_STATIC_LIBS ON)
luxbench_add_single_headers(single_headers)

set(core ${root}/core)
set(patterns base photometry engine assets scene formats project)
list(TRANSFORM patterns REPLACE ".+" "${core}/\\0/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
# These read and write what the solver's layers make.
list(FILTER sources EXCLUDE REGEX "/(formats/(report/|waivers/|points/targets_file)|project/project_review)")
add_library(portable_core STATIC ${sources}
    ${core}/advice/placing/lamp_wording.cpp ${core}/advice/real_world/datasheet.cpp
    ${core}/advice/real_world/profile_advice.cpp ${core}/advice/readouts/other_tools.cpp
    ${core}/exposure/exposure_layers.cpp ${core}/exposure/exposure_stack.cpp)
luxbench_unite_folders(portable_core)
luxbench_precompile(portable_core)
luxbench_embed_files(portable_core)
target_include_directories(portable_core PUBLIC ${root})
target_link_libraries(portable_core PUBLIC single_headers)

add_executable(portable_check portable_check.cpp)
target_link_libraries(portable_check PRIVATE portable_core -static)
