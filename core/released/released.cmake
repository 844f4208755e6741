# luxbench::core: core as programs written against a release know it. The product links luxbench_core instead.

# A forwarding header at each path in the table. It may stand in front of a header that is still there.
set(table ${CMAKE_CURRENT_LIST_DIR}/moved_headers.txt)
set(forwarding_dir ${CMAKE_CURRENT_BINARY_DIR}/forwarding)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${table})
file(GLOB_RECURSE stale_headers ${forwarding_dir}/*.h)
file(STRINGS ${table} rows REGEX "^core/")
foreach(row ${rows})
    separate_arguments(headers UNIX_COMMAND ${row})
    list(POP_FRONT headers old_path)
    list(TRANSFORM headers PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^${old_path}$")
    list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" text "#pragma once\n" ${headers})
    file(CONFIGURE OUTPUT ${forwarding_dir}/${old_path} CONTENT ${text})
    list(REMOVE_ITEM stale_headers ${forwarding_dir}/${old_path})
endforeach()
if(stale_headers)
    file(REMOVE ${stale_headers})
endif()

add_library(luxbench_released INTERFACE)
target_include_directories(luxbench_released INTERFACE ${forwarding_dir})
target_link_libraries(luxbench_released INTERFACE luxbench_core)
add_library(luxbench::core ALIAS luxbench_released)

# Release 0.2.0 had a target for each folder.
foreach(folder base photometry engine scene formats solver metering sizing migration review)
    add_library(luxbench_${folder} ALIAS luxbench_released)
endforeach()
