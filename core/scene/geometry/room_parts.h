#pragma once

#include "core/scene/actor.h"

namespace luxbench {

/// The room's own axis that a wall runs along.
constexpr int axisAlong(Wall wall)
{
    return wall == Wall::PlusX || wall == Wall::MinusX ? 1 : 0;
}

/// A room as the engine's cubes, in the world: floor, ceiling, and the walls around their openings.
std::vector<Actor> partsOf(const Actor& room);

/// The hole that an opening makes, in the room's own space, cut down to fit its wall.
Eigen::AlignedBox3d holeOf(const Room& room, const Opening& opening);

} // namespace luxbench
