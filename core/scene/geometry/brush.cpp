#include "core/scene/geometry/brush.h"

#include "core/base/maths.h"

#include <cmath>
#include <limits>

namespace luxbench {
namespace {

// Corners are given relative to the point in question.

double distanceToEdge(const Vec3& a, const Vec3& b)
{
    const Vec3 edge = b - a;
    const double along = edge.squaredNorm() > 0.0 ? saturate(-a.dot(edge) / edge.squaredNorm()) : 0.0;
    return (a + along * edge).norm();
}

double distanceToTriangle(const Vec3& a, const Vec3& b, const Vec3& c)
{
    const Vec3 normal = (b - a).cross(c - a);
    const bool isOverFace =
        normal.dot(a.cross(b)) > 0.0 && normal.dot(b.cross(c)) > 0.0 && normal.dot(c.cross(a)) > 0.0;
    return isOverFace ? std::abs(a.dot(normal.normalized()))
                      : std::min({distanceToEdge(a, b), distanceToEdge(b, c), distanceToEdge(c, a)});
}

/// Van Oosterom and Strackee, 1983.
double signedSolidAngle(const Vec3& a, const Vec3& b, const Vec3& c)
{
    return 2.0 * std::atan2(a.dot(b.cross(c)), a.norm() * b.norm() * c.norm() + a.dot(b) * c.norm() +
                                                   b.dot(c) * a.norm() + c.dot(a) * b.norm());
}

} // namespace

Brush cubeBrush()
{
    constexpr double half = 100.0;
    Brush brush;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {-half, half}) {
            const Vec3 centre = side * Vec3::Unit(axis);
            const Vec3 u = side * Vec3::Unit((axis + 1) % 3);
            const Vec3 v = half * Vec3::Unit((axis + 2) % 3);
            brush.polygons.push_back({centre - u - v, centre + u - v, centre + u + v, centre - u + v});
        }
    }
    return brush;
}

Brush transformed(Brush brush, const Transform& transform)
{
    for (Polygon& polygon : brush.polygons) {
        for (Vec3& corner : polygon) {
            corner = transformPoint(transform, corner);
        }
    }
    return brush;
}

Eigen::AlignedBox3d boundsOf(const Brush& brush)
{
    Eigen::AlignedBox3d bounds;
    for (const Polygon& polygon : brush.polygons) {
        for (const Vec3& corner : polygon) {
            bounds.extend(corner);
        }
    }
    return bounds;
}

Centimetres distanceTo(const Brush& brush, const Vec3& point)
{
    double nearest = std::numeric_limits<double>::infinity();
    double solidAngle = 0.0;
    for (const Polygon& polygon : brush.polygons) {
        for (std::size_t corner = 2; corner < polygon.size(); ++corner) {
            const Vec3 a = polygon[0] - point;
            const Vec3 b = polygon[corner - 1] - point;
            const Vec3 c = polygon[corner] - point;
            nearest = std::min(nearest, distanceToTriangle(a, b, c));
            solidAngle += signedSolidAngle(a, b, c);
        }
    }
    // A closed surface fills the whole sphere from inside, and cancels out from outside.
    return Centimetres(std::abs(solidAngle) > 2.0 * pi ? 0.0 : nearest);
}

} // namespace luxbench
