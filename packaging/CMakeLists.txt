include(GNUInstallDirs)

install(TARGETS luxbench-cli)
if(LUXBENCH_WINDOW)
    install(TARGETS luxbench)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/luxbench)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/luxbench)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION share/luxbench)

set(CPACK_PACKAGE_NAME luxbench)
set(CPACK_PACKAGE_VENDOR "The Luxbench maintainers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Lighting and exposure calculator for Unreal Engine")
set(CPACK_PACKAGE_DESCRIPTION [[
Reads the lights of a level, shows the lux and the exposure that the engine
will give, reviews them, and sends changes back to the editor. It has a
window, and a command line for scripts and continuous integration.]])
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(windows/deploy.cmake)
else()
    include(linux/install.cmake)
endif()
include(CPack)

if(LUXBENCH_TESTS)
    # Written for wine. It runs here too, so that a failure there points at Windows and not at the check.
    add_executable(portable_check windows/portable_check.cpp)
    set_target_properties(portable_check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    luxbench_optimise_less(portable_check -O0)
    find_package(nlohmann_json 3.11 REQUIRED)
    target_link_libraries(portable_check PRIVATE luxbench_core nlohmann_json::nlohmann_json)
    add_test(NAME portable_check COMMAND portable_check ${PROJECT_SOURCE_DIR}/tests/data)
endif()
