#include "core/scene/stock_meshes.h"

#include "core/base/maths.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr float halfCm = 50.0F;

Mesh box(float least, float most)
{
    Mesh mesh;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto along = [&](unsigned bit) { return (corner & bit) != 0 ? most : least; };
        mesh.vertices.push_back({along(1U), along(2U), along(4U)});
    }
    constexpr std::array<std::array<std::uint32_t, 4>, 6> faces{
        {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
    for (const auto& [a, b, c, d] : faces) {
        mesh.triangles.push_back({a, b, c});
        mesh.triangles.push_back({a, c, d});
    }
    return mesh;
}

Mesh plane()
{
    return {
        {{-halfCm, -halfCm, 0.0F}, {halfCm, -halfCm, 0.0F}, {halfCm, halfCm, 0.0F}, {-halfCm, halfCm, 0.0F}},
        {{0, 1, 2}, {0, 2, 3}}};
}

/// An outline of (radius, height) pairs, turned about Z.
Mesh turned(const std::vector<Vec2>& outline)
{
    constexpr std::uint32_t sides = 32;
    Mesh mesh;
    for (std::uint32_t ring = 0; ring < outline.size(); ++ring) {
        const Vec2& edge = outline[ring];
        for (std::uint32_t side = 0; side < sides; ++side) {
            const double turn = 2.0 * pi * side / sides;
            mesh.vertices.push_back({static_cast<float>(edge.x() * std::cos(turn)),
                                     static_cast<float>(edge.x() * std::sin(turn)),
                                     static_cast<float>(edge.y())});
            const std::uint32_t here = ring * sides + side;
            const std::uint32_t next = ring * sides + (side + 1) % sides;
            if (ring > 0 && edge.x() > 0.0) {
                mesh.triangles.push_back({here - sides, next, here});
            }
            if (ring > 0 && outline[ring - 1].x() > 0.0) {
                mesh.triangles.push_back({here - sides, next - sides, next});
            }
        }
    }
    return mesh;
}

Mesh sphere()
{
    constexpr int rings = 16;
    std::vector<Vec2> outline{{0.0, -halfCm}};
    for (int ring = 1; ring < rings; ++ring) {
        outline.emplace_back(halfCm * std::sin(pi * ring / rings), -halfCm * std::cos(pi * ring / rings));
    }
    outline.emplace_back(0.0, halfCm);
    return turned(outline);
}

} // namespace

std::span<const StockMesh> stockMeshes()
{
    static const std::vector<StockMesh> rows{
        {"Cube", engineCube, Shared(box(-halfCm, halfCm)), true},
        {"Plane", "/Engine/BasicShapes/Plane.Plane", Shared(plane())},
        {"Sphere", "/Engine/BasicShapes/Sphere.Sphere", Shared(sphere())},
        {"Cylinder", "/Engine/BasicShapes/Cylinder.Cylinder",
         Shared(turned({{0.0, -halfCm}, {halfCm, -halfCm}, {halfCm, halfCm}, {0.0, halfCm}}))},
        {"Cone", "/Engine/BasicShapes/Cone.Cone",
         Shared(turned({{0.0, -halfCm}, {halfCm, -halfCm}, {0.0, halfCm}}))},
        {"SM_Cube", "/Game/LevelPrototyping/Meshes/SM_Cube.SM_Cube", Shared(box(0.0F, 2.0F * halfCm)), true},
    };
    return rows;
}

const StockMesh* findStockMesh(std::string_view asset)
{
    const auto packageOf = [](std::string_view path) { return path.substr(0, path.find('.')); };
    const auto found = std::ranges::find_if(stockMeshes(), [&](const StockMesh& row) {
        return equalsIgnoringCase(packageOf(row.asset), packageOf(asset));
    });
    return found == stockMeshes().end() ? nullptr : &*found;
}

} // namespace luxbench
