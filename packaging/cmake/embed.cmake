# Builds into `target` the files that core needs, so that the command line needs no file beside it.
function(luxbench_embed_files target)
    cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../..)
    set(presets ${root}/resources/presets.json)
    # A real Python file, so that it can be linted and type-checked.
    set(script ${root}/core/formats/python/update_level.py)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${presets} ${script})

    file(READ ${presets} bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
    file(CONFIGURE OUTPUT generated/presets_json.inc CONTENT ${bytes})
    file(READ ${script} text)
    file(CONFIGURE OUTPUT generated/update_level.inc CONTENT "R\"script(@text@)script\"" @ONLY)
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
