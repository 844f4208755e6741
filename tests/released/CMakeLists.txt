# A program written against release 0.2.0's headers. The test is that it compiles and links.
set(CMAKE_AUTOMOC OFF)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(released_headers ${sources})
set_target_properties(released_headers PROPERTIES UNITY_BUILD ${LUXBENCH_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(released_headers PRIVATE luxbench::core)
luxbench_optimise_less(released_headers -O0)
# For core/solver/rays/embree.h.
target_compile_definitions(released_headers PRIVATE $<TARGET_PROPERTY:luxbench_core,COMPILE_DEFINITIONS>)
# It takes offsets in aggregates that have a base or a reference, which GCC and Clang both allow.
target_compile_options(released_headers PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-Wno-invalid-offsetof>)
