#pragma once

#include "core/scene/actor.h"

namespace luxbench {

/// The post-process settings of a volume or a camera that are ticked, are not at their defaults, and are kept
/// as text because they are no property here.
ObjectNode keptSettingsOf(const Actor& actor);

/// Its overrides, with a cine camera's aperture and Scene Color Tint.
ExposureOverrides appliedOverridesOf(const Actor& actor);

/// Empty where it has none, or the asset was not read.
Shared<Curve> biasCurveOf(const Actor& actor);
void setBiasCurve(Actor& actor, Shared<Curve> curve);

} // namespace luxbench
