#pragma once

#include "core/base/geometry.h"
#include "core/scene/scene.h"

namespace luxbench {

// How high something goes that is placed in the plan.

/// The top of the furniture or the floor at this point of the work plane; or the point itself, if that is
/// higher.
Vec3 onTopOfFurniture(const Scene& scene, const Vec3& onPlane);

/// The floor under this point of the work plane, which may lie at the height of a desk.
Centimetres floorHeightAt(const Scene& scene, const Vec3& onPlane);

/// How far under a ceiling a light hangs, where Luxbench chooses.
inline constexpr Centimetres dropFromCeiling(40.0);

/// How far the ceiling is above this point of a floor. Empty under the open sky.
std::optional<Centimetres> headroomAt(const Scene& scene, const Vec3& onFloor);

/// Where a new light goes over this point of the plan: as high as the last one, but never through the
/// ceiling.
Vec3 hangingOver(const Scene& scene, const Vec3& inPlan);

} // namespace luxbench
