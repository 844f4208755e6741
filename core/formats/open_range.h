#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Gives these lights, which came from a format where light has no end, a radius that does not dim them
/// anywhere in the scene. Returns a note that says so.
Messages giveUndimmingRadii(Scene& scene, const ActorIds& lights);

} // namespace luxbench
