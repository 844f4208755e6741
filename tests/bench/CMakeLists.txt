# Benchmarks: built with the tests, run by hand. They time child processes, which needs POSIX.
if(NOT UNIX)
    return()
endif()
set(CMAKE_AUTOMOC OFF)
find_package(ZLIB REQUIRED)

add_executable(bench_speed speed.cpp radiance.cpp)
set_target_properties(bench_speed PROPERTIES UNITY_BUILD ${LUXBENCH_UNITY})
target_link_libraries(bench_speed PRIVATE luxbench_core)
target_compile_definitions(bench_speed PRIVATE LUXBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_executable(bench_museum museum.cpp radiance.cpp)
set_target_properties(bench_museum PROPERTIES UNITY_BUILD ${LUXBENCH_UNITY})
target_link_libraries(bench_museum PRIVATE luxbench_core ZLIB::ZLIB)
target_compile_definitions(bench_museum PRIVATE
    LUXBENCH_SHARED_DIR="${LUXBENCH_SHARED_DIR}" LUXBENCH_CLI="$<TARGET_FILE:luxbench-cli>")
add_dependencies(bench_museum luxbench-cli)
luxbench_optimise_less(bench_museum -O0)

if(LUXBENCH_WINDOW)
    add_executable(bench_level level.cpp)
    target_link_libraries(bench_level PRIVATE luxbench::ui Qt6::Test)
    luxbench_optimise_less(bench_level -O0)
endif()

add_executable(bench_growth growth.cpp)
target_link_libraries(bench_growth PRIVATE luxbench_core)
target_compile_definitions(bench_growth PRIVATE LUXBENCH_CLI="$<TARGET_FILE:luxbench-cli>")
add_dependencies(bench_growth luxbench-cli)
luxbench_optimise_less(bench_growth -O0)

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
