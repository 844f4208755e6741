#pragma once

#include "core/engine/area_sources.h"
#include "core/engine/atmosphere.h"
#include "core/engine/cone.h"

#include <optional>

namespace luxbench {

/// How a sky differs from an even one. Its figures are for a strength of 1.
struct SkyPattern {
    Shared<SkyDome> dome; ///< In the emitter's axes. Empty for an even sky.
    Vec3 domeFactor = Vec3::Ones();
    Vec3 lowerNits = Vec3::Zero(); ///< Where the lower hemisphere is set to a colour.

    bool operator==(const SkyPattern&) const = default;
};

/// A placed light, reduced to what the illuminance formula needs.
struct Emitter {
    LightKind kind = LightKind::Point;
    Vec3 position = Vec3::Zero();
    Matrix3 axes = Matrix3::Identity();
    /// Colour included. Nominal candelas; or lux for exponent falloff, the sun, and the sky facing up.
    double strength = 0.0;
    Centimetres radius;
    std::optional<double> falloffExponent;
    Cone cone;
    Capsule capsule;
    Panel panel;
    bool isLowerHemisphereBlack = true;

    Rgb colour = Rgb::Ones();     ///< At luminance 1.
    Shared<LightProfile> profile; ///< Of a local light; `strength` is then its peak.
    bool castsShadows = true;
    Degrees sourceAngle;
    unsigned channels = 1;   ///< One bit for each lighting channel.
    std::uint32_t actor = 0; ///< Its ActorId, where it came from a scene.
    double bounceFactor = 1.0;
    Centimetres maxDrawDistance;
    Centimetres fadeRange;
    Shared<SkyPattern> sky; ///< Empty for all but a sky that is uneven, or coloured below.
};

/// Whether a map that was solved with one still holds for the other.
bool giveSameLux(const Emitter& a, const Emitter& b);

/// `atmosphere` is null in a level that has none.
Emitter makeEmitter(const Light& light, const Transform& transform, const EngineVersion& engine,
                    const Atmosphere* atmosphere = nullptr);

/// A sky light that shows `dome`, times `gain`, turned by `yaw`.
Emitter makeSkyEmitter(const Light& light, const EngineVersion& engine, const Shared<SkyDome>& dome,
                       const Rgb& gain, Degrees yaw);

/// In cd/m².
Rgb skyColourTowards(const Emitter& sky, const Vec3& direction);

/// What is left of a light with a Max Draw Distance, in a view from `eye`.
double drawnShare(const Emitter& emitter, const Vec3& eye);

/// Direct and unshadowed, on a surface at `point` with the unit `normal`.
Lux illuminance(const Emitter& emitter, const Vec3& point, const Vec3& normal);

/// The intensity on the axis that the light really has, colour included. Empty where candelasOf is.
std::optional<Candelas> peakIntensity(const Emitter& emitter);

/// The flux that really leaves the light, colour included. Empty where candelasOf is.
std::optional<Lumens> emittedFlux(const Emitter& emitter);

} // namespace luxbench
