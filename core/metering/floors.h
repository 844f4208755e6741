#pragma once

#include "core/scene/scene.h"

namespace luxbench {

inline constexpr double eyeHeightCm = 160.0;

/// Finds the storeys that can be walked from the player's start and from under the lights. Puts the work
/// plane on the start's storey, or the one with most lamps, and the start at eye height. With no floor, the
/// plane goes under the lights.
void fitToFloors(Scene& scene);

/// Those that were found when the level was read; in a scene that was drawn here, as they are now. The lowest
/// first.
std::vector<Storey> walkableStoreysOf(const Scene& scene);

/// The middles of the squares of a storey's floor, on its plane; only every few, if there are over
/// `maxCount`.
std::vector<Vec3> floorPointsOf(const Storey& storey, std::size_t maxCount);

} // namespace luxbench
