#pragma once

#include "core/base/geometry.h"
#include "core/engine/version.h"
#include "core/photometry/colour.h"

namespace luxbench {

/// A SkyAtmosphere component, with the engine's defaults. Colour times scale is extinction per km.
struct Atmosphere {
    Kilometres groundRadius{6360.0};
    Kilometres height{60.0};
    Vec3 rayleighScattering{0.005802 / 0.0331, 0.013558 / 0.0331, 1.0};
    double rayleighScatteringScale = 0.0331;
    Kilometres rayleighDistribution{8.0};
    Vec3 mieScattering = Vec3::Ones();
    double mieScatteringScale = 0.003996;
    Vec3 mieAbsorption = Vec3::Ones();
    double mieAbsorptionScale = 0.000444;
    Kilometres mieDistribution{1.2};
    Vec3 ozoneAbsorption{0.000650 / 0.001881, 1.0, 0.000085 / 0.001881};
    double ozoneAbsorptionScale = 0.001881;
    Vec3 ozoneTent{25.0, 1.0, 15.0}; ///< Tip altitude in km, tip value, width in km.
    Degrees leastElevation{-90.0};
    double mieAnisotropy = 0.8;
    Srgb8 groundAlbedo{170, 170, 170};
    double multiScatteringFactor = 1.0;
    Vec3 skyLuminanceFactor = Vec3::Ones();

    bool operator==(const Atmosphere&) const = default;
};

/// Of the Rayleigh, the Mie and the ozone part, each 1 at its most.
Vec3 densitiesAt(const Atmosphere& air, Kilometres altitude);
Rgb extinctionPerKm(const Atmosphere& air, const Vec3& densities);

/// The share of sunlight that reaches the ground.
Rgb transmittance(const Atmosphere& atmosphere, Degrees elevation);

/// What the engine multiplies an Atmosphere Sun Light's intensity by.
Rgb sunFactor(const Atmosphere& atmosphere, Degrees elevation, const EngineVersion& engine);

/// How high above the horizon a directional light with this rotation stands.
Degrees sunElevation(const Rotator& rotation);

} // namespace luxbench
