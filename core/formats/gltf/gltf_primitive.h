#pragma once

#include "core/assets/mesh.h"
#include "core/base/geometry.h"
#include "core/formats/gltf/gltf_model.h"

namespace luxbench {

/// Three indices into a primitive's attributes.
using GltfTriangle = std::array<std::uint32_t, 3>;

struct GltfGeometry {
    std::vector<double> positions; ///< X, Y and Z of each vertex, as the file has them.
    std::vector<GltfTriangle> triangles;

    [[nodiscard]] std::size_t vertexCount() const { return positions.size() / 3; }
    [[nodiscard]] Vec3 position(std::size_t vertex) const { return Vec3(&positions[3 * vertex]); }
};

/// With no triangles for points, lines and compressed primitives.
Result<GltfGeometry> gltfGeometryOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive);

/// These triangles in Unreal's axes and units, with only the vertices that they use.
Result<Mesh> meshOfTriangles(const GltfGeometry& geometry, std::span<const GltfTriangle> triangles);

Result<Mesh> transformedMesh(Mesh mesh, const Matrix3& linear);

} // namespace luxbench
