#pragma once

#include "core/base/quantity.h"
#include "core/base/shared.h"
#include "core/engine/sky_dome.h"
#include "core/engine/version.h"
#include "core/photometry/colour.h"
#include "core/photometry/light_profile.h"

#include <string>

namespace luxbench {

enum class LightKind { Point, Spot, Rect, Directional, Sky };
enum class IntensityUnit { Unitless, Candelas, Lumens, Ev, Nits };
enum class Mobility { Static, Stationary, Movable };
enum class SkySource { CapturedScene, SpecifiedCubemap };

/// A light component as the artist typed it. The initial values are the engine's class defaults.
struct Light {
    LightKind kind = LightKind::Point;
    double intensity = 5000.0; ///< In `unit`; lux for a directional light; a multiplier for a sky light.
    IntensityUnit unit = IntensityUnit::Unitless;
    Srgb8 colour;
    bool usesTemperature = false;
    Kelvin temperature{6500.0};
    Mobility mobility = Mobility::Stationary;
    bool affectsWorld = true;
    bool isVisible = true;

    Centimetres attenuationRadius{1000.0};
    Centimetres sourceRadius;
    Centimetres sourceLength;
    bool usesInverseSquare = true;
    double falloffExponent = 8.0;
    Degrees innerCone;
    Degrees outerCone{44.0};

    Centimetres sourceWidth{64.0};
    Centimetres sourceHeight{64.0};
    Degrees barnDoorAngle{88.0};
    Centimetres barnDoorLength{20.0};
    bool keepsRectEvFault = false;

    bool isAtmosphereSun = true;

    SkySource skySource = SkySource::CapturedScene;
    std::string cubemap;
    bool capturesInRealTime = false;
    bool isLowerHemisphereBlack = true;
    Nits assumedSkyLuminance; ///< Not the engine's: the artist's figure for a sky that we cannot see.

    std::string iesTexture;
    bool usesIesIntensity = false;
    std::string lightFunction;
    double iesBrightnessScale = 1.0;
    Shared<LightProfile> profile; ///< What the IES texture holds, where the artist has given us its file.

    bool castsShadows = true;
    Degrees sourceAngle{0.5357}; ///< The sun's whole width.
    bool isOnChannel0 = true;
    bool isOnChannel1 = false;
    bool isOnChannel2 = false;

    bool isLocked = false; ///< Not the engine's: solving for a target leaves the light alone.

    double diffuseScale = 1.0;
    double indirectIntensity = 1.0;
    Centimetres maxDrawDistance; ///< 0 for no limit.
    Centimetres maxDistanceFadeRange;
    bool isHiddenInGame = false; ///< Its actor is.
    Vec3 lowerHemisphereColour = Vec3::Zero();
    Degrees cubemapAngle;
    Shared<SkyDome> skyPicture; ///< What the cubemap holds, from its asset or from a file.

    bool operator==(const Light&) const = default;
};

Light classDefaultLight(LightKind kind, const EngineVersion& engine);

/// Point, spot and rect lights: those with a position, a radius and a unit.
constexpr bool isLocal(LightKind kind)
{
    return kind != LightKind::Directional && kind != LightKind::Sky;
}

/// One bit for each lighting channel of a light or a shape.
template <class Primitive>
constexpr unsigned channelsOf(const Primitive& primitive)
{
    return (primitive.isOnChannel0 ? 1U : 0U) | (primitive.isOnChannel1 ? 2U : 0U) |
           (primitive.isOnChannel2 ? 4U : 0U);
}

/// Visible, affecting the world, and not hidden in the game.
inline bool isLightOn(const Light& light)
{
    return light.isVisible && light.affectsWorld && !light.isHiddenInGame;
}

/// Whether the intensity is a bare number that fades by an exponent instead of by distance squared.
bool usesExponentFalloff(const Light& light);

/// The factor on the intensity: the decoded colour times the temperature's colour.
Rgb colourOf(const Light& light, const EngineVersion& engine);

Rgb temperatureColour(Kelvin temperature, const EngineVersion& engine);

} // namespace luxbench
