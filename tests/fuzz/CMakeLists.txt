# A project of its own, since everything in it needs Clang's instrumentation. See docs/packages.md.
cmake_minimum_required(VERSION 3.25)
project(LuxbenchFuzzers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_BUILD_TYPE Fuzz)
set(LUXBENCH_WINDOW OFF CACHE BOOL "")
set(LUXBENCH_TESTS OFF CACHE BOOL "")
set(sanitizers address,undefined,float-cast-overflow)
add_compile_options(-O1 -gline-tables-only -fsanitize=fuzzer-no-link,${sanitizers} -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_subdirectory(../.. luxbench EXCLUDE_FROM_ALL)

add_executable(fuzz main.cpp)
target_link_libraries(fuzz PRIVATE luxbench_core)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer,${sanitizers})

# The program picks its reader by the name that it is started under.
foreach(reader t3d details package asset kraken mesh ini ies ldt csv gltf project points number link)
    add_custom_command(TARGET fuzz POST_BUILD COMMAND ${CMAKE_COMMAND} -E create_symlink fuzz fuzz-${reader})
endforeach()
