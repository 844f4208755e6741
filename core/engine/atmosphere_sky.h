#pragma once

#include "core/base/shared.h"
#include "core/engine/atmosphere.h"
#include "core/engine/sky_dome.h"

namespace luxbench {

/// The sky of a white sun of 1 lx above the air, which stands over +X, without its disc. The last few are
/// remembered, so only a sun that moves costs anything. The recipe: docs/daylight.md.
Shared<SkyDome> skyOfAtmosphere(const Atmosphere& air, Degrees sunElevation, Centimetres viewerHeight);

} // namespace luxbench
