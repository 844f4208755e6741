#pragma once

#include "core/scene/scene.h"

// What a drag from one point to another adds to a scene. A click is a drag of no length.
namespace luxbench {

enum class Drawn { Room, Box, Floor, Volume, Camera, Meter, Path, Zone };

/// Each side that the drag leaves open gets a usual size. The first room also takes the work plane.
ActorId drawActor(Scene& scene, Drawn what, const Vec3& from, const Vec3& to);

enum class OpeningKind { Door, Window };

Opening usualOpening(OpeningKind kind);

/// Cuts the wall nearest to the drag, as wide as the drag is along it. Returns that wall's room.
Result<ActorId> drawOpening(Scene& scene, OpeningKind kind, const Vec3& from, const Vec3& to);

/// Moves an opening to the wall, and the place on it, that is nearest to a point in the world.
void slideOpening(Actor& room, std::size_t index, const Vec3& point);

} // namespace luxbench
