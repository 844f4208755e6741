cmake_minimum_required(VERSION 3.25)
project(Luxbench VERSION 0.2.0 LANGUAGES CXX)

option(LUXBENCH_WINDOW "Build the window; core and the command line need no Qt" ON)
option(LUXBENCH_TESTS "Build the tests" ON)
option(LUXBENCH_UNITY "Compile folders as single files: quick from nothing, slower after a small edit" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Cached, so that a later build without the variable need not start again.
if(DEFINED ENV{LUXBENCH_WARNINGS_AS_ERRORS})
    set(CMAKE_COMPILE_WARNING_AS_ERROR $ENV{LUXBENCH_WARNINGS_AS_ERRORS} CACHE BOOL "" FORCE)
endif()
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj /permissive-)
    add_compile_definitions(NOMINMAX)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wold-style-cast -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports overlapping copies inside std::string that cannot happen (its bug 105329).
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND LUXBENCH_UNITY)
    # It takes each source that a united file includes for a header, where anonymous namespaces would be wrong.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold LUXBENCH_HAS_MOLD)
    add_link_options($<$<BOOL:${LUXBENCH_HAS_MOLD}>:-fuse-ld=mold>)
endif()
# moc reads only sources, so the window need not wait for core to be built.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

include(packaging/cmake/embed.cmake)
include(packaging/cmake/optimisation.cmake)
include(packaging/cmake/precompile.cmake)
include(packaging/cmake/single_headers.cmake)
include(packaging/cmake/unity.cmake)

add_subdirectory(core)

if(LUXBENCH_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts PrintSupport)
    set(LUXBENCH_MOC_OPTIONS --include ${PROJECT_SOURCE_DIR}/ui/moc_prelude.h)
    add_subdirectory(ui)
    add_subdirectory(translations)
endif()
add_subdirectory(app)

if(LUXBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
add_subdirectory(packaging)
