# Builds into `target` the files that core needs, so that the command line needs no file beside it.
function(luxbench_embed_files target)
    cmake_path(SET root NORMALIZE ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../..)
    # The scripts are real Python files, so that they can be linted and type-checked.
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${root}/core/*.py)
    foreach(path ${root}/resources/presets.json ${scripts})
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
        cmake_path(GET path FILENAME name)
        string(MAKE_C_IDENTIFIER ${name} name)
        # As numbers, since MSVC limits the length of a string.
        file(READ ${path} bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes ${bytes})
        file(CONFIGURE OUTPUT generated/${name}.inc CONTENT ${bytes})
    endforeach()
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
