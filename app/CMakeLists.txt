find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(luxbench-cli ${cli_sources})
luxbench_unite_folders(luxbench-cli)
target_link_libraries(luxbench-cli PRIVATE luxbench::core CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(luxbench-cli PRIVATE LUXBENCH_VERSION="${PROJECT_VERSION}")

if(LUXBENCH_WINDOW)
    add_executable(luxbench WIN32 gui/main.cpp)
    target_link_libraries(luxbench PRIVATE luxbench::ui)
    target_compile_definitions(luxbench PRIVATE LUXBENCH_VERSION="${PROJECT_VERSION}")
endif()
