#include "core/assets/stock_meshes.h"

#include "core/base/geometry.h"
#include "core/base/maths.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr float halfCm = 50.0F;

using Corner = std::array<float, 3>;

Mesh box(const Corner& least, const Corner& most)
{
    Mesh mesh;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const auto along = [&](unsigned axis) {
            return ((corner >> axis & 1U) != 0 ? most : least).at(axis);
        };
        mesh.vertices.push_back({along(0), along(1), along(2)});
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

/// As high as it is long at Y = 0, and falling to nothing toward +Y.
Mesh ramp()
{
    constexpr float side = 2.0F * halfCm;
    return {{{0, 0, 0}, {0, side, 0}, {0, 0, side}, {side, 0, 0}, {side, side, 0}, {side, 0, side}},
            {{0, 1, 2}, {3, 4, 5}, {0, 1, 4}, {0, 4, 3}, {0, 2, 5}, {0, 5, 3}, {1, 2, 5}, {1, 5, 4}}};
}

/// Standing on the origin, between +X and +Y.
Mesh quarterCylinder()
{
    constexpr std::uint32_t sides = 8;
    Mesh mesh{.vertices = {{0, 0, 0}, {0, 0, 2.0F * halfCm}}};
    for (std::uint32_t edge = 0; edge <= sides; ++edge) {
        const double turn = pi / 2.0 * edge / sides;
        const auto x = static_cast<float>(halfCm * std::cos(turn));
        const auto y = static_cast<float>(halfCm * std::sin(turn));
        mesh.vertices.push_back({x, y, 0});
        mesh.vertices.push_back({x, y, 2.0F * halfCm});
    }
    const auto count = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::uint32_t foot = 0; foot < count; foot += 2) {
        const std::uint32_t next = (foot + 2) % count;
        mesh.triangles.push_back({foot, next, next + 1});
        mesh.triangles.push_back({foot, next + 1, foot + 1});
        if (foot > 0 && next > 0) {
            mesh.triangles.push_back({0, foot, next});
            mesh.triangles.push_back({1, foot + 1, next + 1});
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

/// Winds a convex mesh as the engine's are, with every front outward, or upward where it is flat.
Shared<Mesh> facingOut(Mesh mesh)
{
    const auto pointOf = [&mesh](std::uint32_t vertex) {
        return Eigen::Vector3f(mesh.vertices[vertex].data());
    };
    Eigen::Vector3f inside = Eigen::Vector3f::Zero();
    for (std::uint32_t vertex = 0; vertex < mesh.vertices.size(); ++vertex) {
        inside += pointOf(vertex);
    }
    inside = inside / static_cast<float>(mesh.vertices.size()) - Eigen::Vector3f::UnitZ();
    for (auto& [a, b, c] : mesh.triangles) {
        if ((pointOf(c) - pointOf(a)).cross(pointOf(b) - pointOf(a)).dot(pointOf(a) - inside) < 0.0F) {
            std::swap(b, c);
        }
    }
    return Shared(std::move(mesh));
}

} // namespace

std::span<const StockMesh> stockMeshes()
{
    // The evidence for each form is in docs/unreal-projects.md.
    static const std::vector<StockMesh> rows{
        {"Cube", engineCube, facingOut(box({-halfCm, -halfCm, -halfCm}, {halfCm, halfCm, halfCm})), true},
        {"Plane", "/Engine/BasicShapes/Plane.Plane", facingOut(plane())},
        {"Sphere", "/Engine/BasicShapes/Sphere.Sphere", facingOut(sphere())},
        {"Cylinder", "/Engine/BasicShapes/Cylinder.Cylinder",
         facingOut(turned({{0.0, -halfCm}, {halfCm, -halfCm}, {halfCm, halfCm}, {0.0, halfCm}}))},
        {"Cone", "/Engine/BasicShapes/Cone.Cone",
         facingOut(turned({{0.0, -halfCm}, {halfCm, -halfCm}, {0.0, halfCm}}))},
        {"SM_Cube", "/Game/LevelPrototyping/Meshes/SM_Cube.SM_Cube",
         facingOut(box({0, 0, 0}, {100, 100, 100})), true},
        {"SM_Cylinder", "/Game/LevelPrototyping/Meshes/SM_Cylinder.SM_Cylinder",
         facingOut(turned({{0.0, 0.0}, {halfCm, 0.0}, {halfCm, 100.0}, {0.0, 100.0}}))},
        {"SM_QuarterCylinder", "/Game/LevelPrototyping/Meshes/SM_QuarterCylinder.SM_QuarterCylinder",
         facingOut(quarterCylinder())},
        {"SM_Ramp", "/Game/LevelPrototyping/Meshes/SM_Ramp.SM_Ramp", facingOut(ramp())},
        {"Floor_400x400", "/Game/StarterContent/Architecture/Floor_400x400.Floor_400x400",
         facingOut(box({0, 0, -20}, {400, 400, 0})), true},
        {"Wall_400x200", "/Game/StarterContent/Architecture/Wall_400x200.Wall_400x200",
         facingOut(box({0, -10, 0}, {400, 10, 200})), true},
        {"Wall_400x300", "/Game/StarterContent/Architecture/Wall_400x300.Wall_400x300",
         facingOut(box({0, -10, 0}, {400, 10, 300})), true},
        {"Wall_400x400", "/Game/StarterContent/Architecture/Wall_400x400.Wall_400x400",
         facingOut(box({0, -10, 0}, {400, 10, 400})), true},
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
