# With LUXBENCH_UNITY, compiles each folder of `target` as one file, which saves parsing Eigen and Qt again for each
# source. So names in anonymous namespaces must differ within a folder.
function(luxbench_unite_folders target)
    if(NOT LUXBENCH_UNITY)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    # Highway includes each kernel again for every instruction set, so those stand alone.
    list(FILTER sources EXCLUDE REGEX "/kernels/")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder OUTPUT_VARIABLE group)
        string(MAKE_C_IDENTIFIER "${group}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()
