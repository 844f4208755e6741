#pragma once

#include "core/engine/project_settings.h"
#include "core/scene/actor.h"
#include "core/scene/scene.h"

namespace luxbench {

/// What a typed intensity amounts to, as sentences. Any of them may be empty.
struct IntensityReadout {
    Message equivalents; ///< The same brightness in every other unit.
    Messages emission;   ///< What really leaves the light, or reaches the ground.
    Messages traps;      ///< What the bare number would mean under another unit, or in a Blueprint.
};

IntensityReadout readoutOf(const Actor& actor, const ProjectSettings& project, const Atmosphere* atmosphere);

/// "955 cd", "EV 9.9".
std::string formatIntensity(double intensity, IntensityUnit unit);

/// The same, with a sky that captures the scene's atmosphere.
IntensityReadout readoutInScene(const Scene& scene, const Actor& actor);

} // namespace luxbench
