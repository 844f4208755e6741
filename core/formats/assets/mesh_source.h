#pragma once

#include "core/assets/mesh.h"
#include "core/formats/package/byte_reader.h"

// The three forms in which the editor has kept a mesh. Each reader throws Damage.
namespace luxbench {

struct MeshSource {
    Mesh mesh;                         ///< Every index is in range.
    std::vector<std::uint32_t> groups; ///< One for each triangle.
};

/// Up to 4.21.
MeshSource readRawMesh(ByteReader reader);
/// From 4.22 to 4.27. From 4.24 on it lists its triangles.
MeshSource readUe4Description(ByteReader reader, bool listsTriangles);
MeshSource readUe5Description(ByteReader reader);

} // namespace luxbench
