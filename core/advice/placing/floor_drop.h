#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Lowers each actor until it rests on the first other shape below it, or else on the work plane.
void dropToFloor(Scene& scene, const ActorIds& ids);

} // namespace luxbench
