#pragma once

#include "core/advice/placing/lamp_wording.h"
#include "core/scene/scene.h"

// Placing a light that has been worked out, and saying what to type for it.
namespace luxbench {

/// Adds a light that points down, or lies level if it is a tube.
ActorId addLamp(Scene& scene, const Light& light, const std::string& label, const Vec3& location);

/// Gives a light the radius that keeps 90% of its light on the work plane, if its own is smaller.
void reachWorkPlane(Light& light, const Scene& scene, const Vec3& location);

/// Where a lamp goes if no one says: over the middle of the work plane.
Vec3 defaultLampLocation(const Scene& scene);

} // namespace luxbench
