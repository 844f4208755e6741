find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(rapidcheck REQUIRED)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOMOC_MOC_OPTIONS --include ${PROJECT_SOURCE_DIR}/ui/moc_prelude.h)
set(LUXBENCH_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "Real editor files that belong to others. Tests that need them skip where it is absent")

add_library(luxbench_test_support STATIC support/support.cpp)
target_link_libraries(luxbench_test_support PUBLIC luxbench::core Qt6::Test)
target_compile_definitions(luxbench_test_support PUBLIC
    LUXBENCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LUXBENCH_SHARED_DIR="${LUXBENCH_SHARED_DIR}")

# A locale with a decimal comma, made here so that the system needs none.
find_program(LOCALEDEF localedef)
set(locale_dir ${CMAKE_CURRENT_BINARY_DIR}/locales)
if(LOCALEDEF AND NOT EXISTS ${locale_dir}/de_DE.UTF-8)
    file(MAKE_DIRECTORY ${locale_dir})
    execute_process(COMMAND ${LOCALEDEF} -i de_DE -f UTF-8 ${locale_dir}/de_DE.UTF-8 OUTPUT_QUIET ERROR_QUIET)
endif()

# Qt's dialogs remember their last folder: keep that out of the user's own settings.
set(test_environment
    QT_QPA_PLATFORM=offscreen LOCPATH=${locale_dir} LC_ALL=C.UTF-8 XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/config)

# One program and one CTest entry for each *_test.cpp in `folder`. The target <folder>_tests builds them all.
function(add_tests folder)
    add_custom_target(${folder}_tests)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source ${sources})
        cmake_path(GET source STEM name)
        add_executable(${folder}_${name} ${source})
        target_link_libraries(${folder}_${name} PRIVATE luxbench_test_support ${ARGN})
        # The work is done in the libraries, so optimising a test would only make it slow to compile.
        # Under the sanitizers it must be: its copies of Eigen's functions are the ones that the libraries then call.
        target_compile_options(${folder}_${name}
            PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O0>)
        add_dependencies(${folder}_tests ${folder}_${name})
        add_test(NAME ${folder}_${name} COMMAND ${folder}_${name})
        set_tests_properties(${folder}_${name} PROPERTIES
            TIMEOUT $<IF:$<CONFIG:Sanitize>,1800,300> ENVIRONMENT "${test_environment}")
    endforeach()
endfunction()

add_tests(core nlohmann_json::nlohmann_json rapidcheck)

add_library(luxbench_test_command_line STATIC support/command_line.cpp)
target_link_libraries(luxbench_test_command_line PUBLIC luxbench_test_support)
target_compile_definitions(luxbench_test_command_line PUBLIC LUXBENCH_CLI="$<TARGET_FILE:luxbench-cli>")
add_dependencies(luxbench_test_command_line luxbench-cli)
add_tests(cli luxbench_test_command_line)

add_subdirectory(bench)

# Only Clang can link the fuzzers (see fuzz/), but every build keeps their source compiling.
add_library(luxbench_fuzz_entry OBJECT fuzz/main.cpp)
target_link_libraries(luxbench_fuzz_entry PRIVATE luxbench::core)

if(LUXBENCH_WINDOW)
    add_library(luxbench_test_artist STATIC support/artist.cpp)
    target_link_libraries(luxbench_test_artist PUBLIC luxbench_test_support luxbench::ui)
    add_tests(ui luxbench_test_artist luxbench::ui)
    target_compile_definitions(ui_program_test PRIVATE LUXBENCH_GUI="$<TARGET_FILE:luxbench>")
    add_dependencies(ui_program_test luxbench)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    target_compile_definitions(ui_translations_test PRIVATE
        LUXBENCH_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" LUXBENCH_PRESET_WORDS="${LUXBENCH_PRESET_WORDS}")
endif()
