# UNTESTED: nobody has yet run this on Windows. vcpkg copies the libraries beside the programs, and Qt its plugins.
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME luxbench-${PROJECT_VERSION}-windows-untested)
include(InstallRequiredSystemLibraries)

if(LUXBENCH_WINDOW)
    qt_generate_deploy_app_script(TARGET luxbench OUTPUT_SCRIPT deploy_script)
    install(SCRIPT ${deploy_script})
endif()
