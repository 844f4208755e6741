#pragma once

#include "core/scene/scene.h"

namespace luxbench {

inline constexpr double eyeHeightCm = 160.0;

/// Finds the storeys that can be walked from the player's start and from under the lights. Puts the work
/// plane on the start's storey, or the largest, and the start at eye height. With no floor, the plane goes
/// under the lights.
void fitToFloors(Scene& scene);

} // namespace luxbench
