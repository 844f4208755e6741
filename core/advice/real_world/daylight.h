#pragma once

#include "core/advice/answer.h"

namespace luxbench {

/// Two readings in the open, wanted or metered.
struct DaylightRequest {
    Lux inSun{110000.0};
    Lux inShade{20000.0};             ///< With the sun hidden and the whole sky open.
    bool facesSun = false;            ///< Otherwise the meter lies level.
    std::optional<Degrees> elevation; ///< Otherwise the sun stays where it is.
};

struct DaylightAnswer : Answer {
    ActorId sun = 0; ///< 0 where there is none, and none is needed.
    ActorId sky = 0;
    double sunIntensity = 0.0;
    std::optional<double> skyIntensity; ///< Empty for a sky whose picture we cannot see.
    double transmittance = 1.0;         ///< The share of the sun's Intensity that arrives.
};

/// Sets the scene's sun and sky light, and adds what it lacks; a new sun comes with a Sky Atmosphere.
/// Luminance is taken with the engine version's own weights, and the first note says which.
Result<DaylightAnswer> calibrateDaylight(const Scene& scene, const DaylightRequest& request);

/// The first directional light that is on, an Atmosphere Sun Light before any other. Null if there is none.
const Actor* sunOf(const Scene& scene);

/// The sun that the scene has, or else a new one under a Sky Atmosphere.
ActorId ensureSun(Scene& scene);

struct SunSample {
    Degrees elevation;
    Lux facingSun;
    Lux onGround;
    Rgb colour; ///< The factor on its Intensity.
};

/// What this sun would give if it stood at `elevation`.
SunSample sunAt(const Scene& scene, const Actor& sun, Degrees elevation);

Rgb luminanceWeightsOf(const EngineVersion& engine);

} // namespace luxbench
