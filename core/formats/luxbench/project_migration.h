#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Format 1 kept shadows, channels, the IES scale and some colour settings among an actor's unmodelled lines.
void migrateFromFormat1(Scene& scene);

} // namespace luxbench
