if(VCPKG_TOOLCHAIN)
    find_library(QCUSTOMPLOT_LIBRARY NAMES qcustomplot2 qcustomplot REQUIRED)
    add_library(QCustomPlotQt6::QCustomPlotQt6 UNKNOWN IMPORTED GLOBAL)
    set_target_properties(QCustomPlotQt6::QCustomPlotQt6 PROPERTIES
        IMPORTED_LOCATION ${QCUSTOMPLOT_LIBRARY} INTERFACE_COMPILE_DEFINITIONS QCUSTOMPLOT_USE_LIBRARY)
else()
    find_package(QCustomPlotQt6 REQUIRED)
endif()
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(luxbench_ui STATIC ${sources})
luxbench_unite_folders(luxbench_ui
    "viewport widgets document common" "meters plots solve stack" "camera convert details exposure"
    "export link migration outliner presets profile review")
luxbench_precompile(luxbench_ui <QApplication> <QComboBox> <QFileDialog> <QLabel> <QPainter> <QTreeWidget>)
add_library(luxbench::ui ALIAS luxbench_ui)
target_link_libraries(luxbench_ui
    PUBLIC luxbench_core Qt6::Widgets
    PRIVATE Qt6::Charts Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6 Threads::Threads)
# TBB has a function named emit.
target_compile_definitions(luxbench_ui PUBLIC QT_NO_EMIT)
set_target_properties(luxbench_ui PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS "${LUXBENCH_MOC_OPTIONS}")

set(resource_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resource_files CONFIGURE_DEPENDS ${resource_dir}/*)
qt_add_resources(luxbench_ui resources PREFIX / BASE ${resource_dir} FILES ${resource_files})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(luxbench_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
