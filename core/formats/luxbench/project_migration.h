#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// For format 2 too. Both kept some of today's properties among an actor's unmodelled lines.
void migrateFromFormat1(Scene& scene);

} // namespace luxbench
