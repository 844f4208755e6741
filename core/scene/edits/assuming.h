#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Gives one value, as LABEL.Property=Value with the engine's name or AssumedLuminance. The value is stored
/// as it is: a unit converts nothing.
Result<void> assumeValue(Scene& scene, std::string_view assignment);

/// Takes the class defaults for all that is unknown. A sky that we still cannot see is taken to be as bright
/// as the engine's stock daylight cubemap.
void assumeTheUsual(Scene& scene, ActorId id);

/// Puts a picture on the sky light that acts, or on a new one. Returns that light.
ActorId putSkyPicture(Scene& scene, Shared<SkyDome> picture);

} // namespace luxbench
