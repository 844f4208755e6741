#pragma once

#include "core/scene/actor.h"

namespace luxbench {

/// A room as the engine's cubes, in the world: floor, ceiling, and the walls around their openings.
std::vector<Actor> partsOf(const Actor& room);

/// The hole that an opening makes, in the room's own space, cut down to fit its wall.
Eigen::AlignedBox3d holeOf(const Room& room, const Opening& opening);

} // namespace luxbench
