#pragma once

#include "core/scene/scene.h"

#include <functional>
#include <string_view>

namespace luxbench {

using ActorFilter = std::function<bool(const Actor&)>;

/// The actors and instances with exactly this label, or else those with it in another letter case, in the
/// scene's order. With a filter, only the actors that it accepts count.
ActorIds findLabelled(const Scene& scene, std::string_view label, const ActorFilter& accepts = {});

} // namespace luxbench
