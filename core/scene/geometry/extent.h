#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <optional>

// The box that a room, a shape, a bounded volume or a zone fills, so that one set of handles sizes them all.
namespace luxbench {

/// False for an atmosphere and an unbound volume, which are everywhere.
bool isPlaced(const Actor& actor);

/// In centimetres along the actor's own axes, from its location. A zone's has no height.
std::optional<Eigen::AlignedBox3d> extentOf(const Actor& actor);

/// Sizes and shifts an actor that has an extent, to fill `wanted`.
void resizeTo(Actor& actor, const Eigen::AlignedBox3d& wanted);

/// A point of an extent, in the world.
Vec3 extentToWorld(const Actor& actor, const Vec3& point);

/// In the world: its extent, a path's corners, or else just its location.
Eigen::AlignedBox3d boundsOf(const Actor& actor);

/// The same for each instance, without making actors of them.
void forEachInstanceBounds(const Scene& scene,
                           const std::function<void(ActorId, const Eigen::AlignedBox3d&)>& visit);

} // namespace luxbench
