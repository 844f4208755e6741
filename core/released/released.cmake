# What programs written against an earlier release need from the build.

# A forwarding header at the old path of each header that has moved.
set(table ${CMAKE_CURRENT_LIST_DIR}/moved_headers.txt)
set(forwarding_dir ${CMAKE_CURRENT_BINARY_DIR}/forwarding)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(STRINGS ${table} rows REGEX "^core/")
foreach(row ${rows})
    separate_arguments(headers UNIX_COMMAND ${row})
    list(POP_FRONT headers old_path)
    list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" text "#pragma once\n" ${headers})
    file(CONFIGURE OUTPUT ${forwarding_dir}/${old_path} CONTENT ${text})
endforeach()
target_include_directories(luxbench_core INTERFACE ${forwarding_dir})

# Release 0.2.0 had a target for each folder.
foreach(folder base photometry engine scene formats solver metering sizing migration review)
    add_library(luxbench_${folder} ALIAS luxbench_core)
endforeach()
