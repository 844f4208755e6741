#pragma once

#include "core/scene/geometry/surfaces.h"

namespace luxbench {

/// How a surface shows in a drawing that cuts the scene square to one of the world's axes.
struct SurfaceSection {
    ActorId actor = 0;
    Polygon outline; ///< The convex hull of its shadow on the plane.
    std::vector<std::pair<Vec3, Vec3>> cut;
    Polygon solid; ///< The inside of the cut, where the surface is a box.
};

/// With the plane on which the coordinate `axis` equals `depth`.
SurfaceSection sectionOf(const Surface& surface, Eigen::Index axis, Centimetres depth);

} // namespace luxbench
