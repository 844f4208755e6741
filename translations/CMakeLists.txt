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

# The presets' names and notes are data, which lupdate cannot read, so they are restated for it.
# Core embeds the file, so an edit to it already runs this again.
file(READ ${PROJECT_SOURCE_DIR}/resources/presets.json words)
string(REPLACE ";" "\\073" words "${words}")
string(REGEX MATCHALL [["(name|note)": "[^"]*"]] words "${words}")
list(TRANSFORM words REPLACE [[^"[a-z]+": (.*)]] "QT_TRANSLATE_NOOP(\"presets\", \\1)\n")
string(JOIN "" words ${words})
set(LUXBENCH_PRESET_WORDS ${CMAKE_CURRENT_BINARY_DIR}/preset_words.cpp CACHE INTERNAL "")
file(WRITE ${LUXBENCH_PRESET_WORDS} "${words}")

set(lupdate Qt6::lupdate -locations none -no-obsolete -tr-function-alias QT_TRANSLATE_NOOP+=translatable
    -I ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core ${PROJECT_SOURCE_DIR}/ui ${LUXBENCH_PRESET_WORDS})
set(english ${CMAKE_CURRENT_SOURCE_DIR}/luxbench_en.ts)
add_custom_target(update-translations COMMAND ${lupdate} -pluralonly -ts ${english})
list(REMOVE_ITEM ts_files ${english})
if(ts_files)
    add_custom_command(TARGET update-translations POST_BUILD COMMAND ${lupdate} -ts ${ts_files})
endif()
