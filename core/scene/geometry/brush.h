#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace luxbench {

/// Convex, with at least three corners.
using Polygon = std::vector<Vec3>;

/// The closed surface of a bounded volume, in the volume's own space.
struct Brush {
    std::vector<Polygon> polygons;
    bool operator==(const Brush&) const = default;
};

/// The editor's default: 200 cm, centred.
Brush cubeBrush();

Brush transformed(Brush brush, const Transform& transform);
Eigen::AlignedBox3d boundsOf(const Brush& brush);

/// 0 inside. The brush need not be convex.
Centimetres distanceTo(const Brush& brush, const Vec3& point);

} // namespace luxbench
