#include "core/scene/geometry/section.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Andrew's monotone chain, looking along `axis`.
Polygon convexHull(std::vector<Vec3> points, Eigen::Index axis)
{
    const Eigen::Index u = (axis + 1) % 3;
    const Eigen::Index v = (axis + 2) % 3;
    std::ranges::sort(points, {}, [u, v](const Vec3& point) { return std::pair(point[u], point[v]); });
    const auto turnsLeft = [u, v](const Vec3& a, const Vec3& b, const Vec3& c) {
        return (b[u] - a[u]) * (c[v] - a[v]) > (b[v] - a[v]) * (c[u] - a[u]);
    };
    Polygon hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const std::size_t start = hull.size();
        for (const Vec3& point : points) {
            while (hull.size() >= start + 2 && !turnsLeft(hull[hull.size() - 2], hull.back(), point)) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace

SurfaceSection sectionOf(const Surface& surface, Eigen::Index axis, Centimetres depth)
{
    std::vector<Vec3> vertices = verticesOf(surface);
    SurfaceSection section{.actor = surface.actor};
    std::vector<Vec3> crossings;
    for (const auto& triangle : surface.mesh->triangles) {
        const std::size_t before = crossings.size();
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3& from = vertices[triangle.at(corner)];
            const Vec3& to = vertices[triangle.at((corner + 1) % 3)];
            if ((from[axis] < depth.value()) != (to[axis] < depth.value())) {
                crossings.emplace_back(from + (to - from) *
                                                  ((depth.value() - from[axis]) / (to[axis] - from[axis])));
            }
        }
        if (crossings.size() == before + 2) {
            section.cut.emplace_back(crossings[before], crossings.back());
        }
    }
    if (surface.isBox) {
        section.solid = convexHull(std::move(crossings), axis);
    }
    section.outline = convexHull(std::move(vertices), axis);
    return section;
}

} // namespace luxbench
