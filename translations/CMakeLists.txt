find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# English needs a file only for its plurals. Any other luxbench_<language>.ts here is built in too.
file(GLOB ts_files CONFIGURE_DEPENDS *.ts)
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
add_library(luxbench_translations OBJECT)
target_link_libraries(luxbench_translations PRIVATE Qt6::Core)
qt_add_resources(luxbench_translations translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${qm_files})
target_sources(luxbench_ui INTERFACE $<TARGET_OBJECTS:luxbench_translations>)
add_dependencies(luxbench_ui luxbench_translations)

set(lupdate Qt6::lupdate -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=translatable
    -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui)
set(english ${CMAKE_CURRENT_SOURCE_DIR}/luxbench_en.ts)
add_custom_target(update-translations COMMAND ${lupdate} -pluralonly -ts ${english})
list(REMOVE_ITEM ts_files ${english})
if(ts_files)
    add_custom_command(TARGET update-translations POST_BUILD COMMAND ${lupdate} -ts ${ts_files})
endif()
