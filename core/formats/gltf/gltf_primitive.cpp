#include "core/formats/gltf/gltf_primitive.h"

#include <limits>
#include <numeric>

namespace luxbench {
namespace {

constexpr double farthestCentimetres = 1e12;

Result<std::array<float, 3>> vertexAt(const Vec3& point)
{
    if (!point.allFinite() || point.norm() > farthestCentimetres) {
        return failure(translatable("core", "a vertex is too far away to be real"));
    }
    return std::array{static_cast<float>(point.x()), static_cast<float>(point.y()),
                      static_cast<float>(point.z())};
}

} // namespace

Result<GltfGeometry> gltfGeometryOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive)
{
    const auto position = primitive.attributes.find("POSITION");
    const int mode = primitive.mode;
    if (position == primitive.attributes.end() || mode < TINYGLTF_MODE_TRIANGLES ||
        mode > TINYGLTF_MODE_TRIANGLE_FAN) {
        return GltfGeometry();
    }
    auto positions = gltfNumbers(model, position->second, 3);
    if (!positions) {
        return failure(positions);
    }
    GltfGeometry geometry{std::move(*positions), {}};
    Result<std::vector<double>> indices = std::vector<double>();
    if (primitive.indices >= 0) {
        indices = gltfNumbers(model, primitive.indices, 1);
    } else {
        indices->resize(geometry.vertexCount());
        std::iota(indices->begin(), indices->end(), 0.0);
    }
    if (!indices) {
        return failure(indices);
    }
    for (const double index : *indices) {
        if (index < 0.0 || index >= static_cast<double>(geometry.vertexCount())) {
            return failure(translatable("core", "a triangle uses vertex %1 of %2")
                               .arg(index)
                               .arg(geometry.vertexCount()));
        }
    }
    const auto corner = [&indices](std::size_t at) { return static_cast<std::uint32_t>((*indices)[at]); };
    for (std::size_t at = 2; at < indices->size(); at += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        geometry.triangles.push_back(
            {corner(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : at - 2), corner(at - 1), corner(at)});
    }
    return geometry;
}

Result<Mesh> meshOfTriangles(const GltfGeometry& geometry, std::span<const GltfTriangle> triangles)
{
    // Primitives often share one list of positions.
    constexpr auto unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> places(geometry.vertexCount(), unused);
    Mesh mesh{.vertices = {}, .triangles = {triangles.begin(), triangles.end()}};
    for (GltfTriangle& triangle : mesh.triangles) {
        for (std::uint32_t& corner : triangle) {
            if (places[corner] == unused) {
                const Vec3 point = geometry.position(corner);
                const auto vertex = vertexAt(Vec3(point.x(), point.z(), point.y()) * centimetresPerMetre);
                if (!vertex) {
                    return failure(vertex);
                }
                places[corner] = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(*vertex);
            }
            corner = places[corner];
        }
    }
    return mesh;
}

Result<Mesh> transformedMesh(Mesh mesh, const Matrix3& linear)
{
    for (std::array<float, 3>& vertex : mesh.vertices) {
        const auto moved = vertexAt(linear * Eigen::Vector3f(vertex.data()).cast<double>());
        if (!moved) {
            return failure(moved);
        }
        vertex = *moved;
    }
    return mesh;
}

} // namespace luxbench
