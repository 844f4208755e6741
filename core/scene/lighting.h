#pragma once

#include "core/engine/emitter.h"
#include "core/scene/actor.h"

// From a light as it was typed or pasted, to what it gives.
namespace luxbench {

/// What the engine does to any light that it loads: exponent falloff forces Unitless, and only EV may be
/// negative.
void applyLoadRules(Light& light);

/// Whether the intensity or its unit sits in a Blueprint or C++ class that was not read.
bool isIntensityInherited(const Actor& actor);

/// False where the intensity or its unit sits in a Blueprint, or in an IES asset whose file we lack, and for
/// actors that are not lights.
bool isBrightnessKnown(const Actor& actor);

/// candelasOf, but empty too where the brightness is not known.
std::optional<Candelas> knownCandelas(const Actor& actor, const EngineVersion& engine);

/// Whether we know what it gives, and where. False for an actor that is not a light.
bool isOutputKnown(const Actor& actor);

/// Empty for anything that must be left out of the lux because we cannot know what it gives.
std::optional<Emitter> emitterOf(const Actor& actor, const ProjectSettings& project,
                                 const Atmosphere* atmosphere);

} // namespace luxbench
