#pragma once

#include "core/scene/scene.h"

#include <span>

namespace luxbench {

// All sublevels are read together, but the game may load only one at a time.

/// Those that were read, and that the game loads on demand.
std::vector<std::string> sublevelsOnDemand(const Scene& scene);

/// Whether these actors come from two or more of those.
bool mayNeverMeet(const Scene& scene, std::span<const ActorId> actors);

} // namespace luxbench
