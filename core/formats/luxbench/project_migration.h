#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Formats 1 and 2 kept some of today's properties among an actor's unmodelled lines.
void takeLinesThatAreNowProperties(Scene& scene);

} // namespace luxbench
