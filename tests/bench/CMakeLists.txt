# Benchmarks: built with the tests, run by hand. They time child processes, which needs POSIX.
if(NOT UNIX)
    return()
endif()
set(CMAKE_AUTOMOC OFF)

add_executable(bench_speed speed.cpp radiance.cpp)
set_target_properties(bench_speed PROPERTIES UNITY_BUILD ${LUXBENCH_UNITY})
target_link_libraries(bench_speed PRIVATE luxbench_core)
target_compile_definitions(bench_speed PRIVATE LUXBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(LUXBENCH_WINDOW)
    add_executable(bench_level level.cpp)
    target_link_libraries(bench_level PRIVATE luxbench::ui Qt6::Test)
    luxbench_optimise_less(bench_level -O0)
endif()

# One Google Benchmark program for each *_bench.cpp.
find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM stem)
        string(REGEX REPLACE "(.*)_bench" "bench_\\1" name ${stem})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE luxbench_core benchmark::benchmark_main)
        target_compile_definitions(${name} PRIVATE LUXBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    endforeach()
endif()
