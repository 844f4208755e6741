# Debian ships stb, tinyexr and TinyGLTF compiled. Elsewhere they are headers, and this compiles them.
function(luxbench_add_single_headers target)
    find_package(ZLIB REQUIRED)
    find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)
    find_path(TINYEXR_INCLUDE_DIR tinyexr.h REQUIRED)
    find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h REQUIRED)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/single_headers)
    file(CONFIGURE OUTPUT ${folder}/stb/stb_image.h CONTENT "#include <stb_image.h>\n")
    file(CONFIGURE OUTPUT ${folder}/stb/stb_image_write.h CONTENT "#include <stb_image_write.h>\n")
    file(CONFIGURE OUTPUT ${folder}/tinygltf.cpp CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
]])
    file(CONFIGURE OUTPUT ${folder}/tinyexr.cpp CONTENT [[
#include <zlib.h>
#define TINYEXR_USE_MINIZ 0
#define TINYEXR_IMPLEMENTATION
#include <tinyexr.h>
]])
    add_library(${target} STATIC ${folder}/tinygltf.cpp ${folder}/tinyexr.cpp)
    target_include_directories(${target}
        SYSTEM PUBLIC ${folder} ${STB_INCLUDE_DIR} ${TINYEXR_INCLUDE_DIR} ${TINYGLTF_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE ZLIB::ZLIB)
endfunction()
