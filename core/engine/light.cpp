#include "core/engine/light.h"

#include <algorithm>

namespace luxbench {

Light classDefaultLight(LightKind kind, const EngineVersion& engine)
{
    Light light;
    light.kind = kind;
    if (kind == LightKind::Directional) {
        light.intensity = 10.0;
        light.isAtmosphereSun = engine.isAtmosphereSunByDefault;
    } else if (kind == LightKind::Sky) {
        light.intensity = 1.0;
    }
    return light;
}

bool usesExponentFalloff(const Light& light)
{
    return (light.kind == LightKind::Point || light.kind == LightKind::Spot) && !light.usesInverseSquare;
}

Rgb colourOf(const Light& light, const EngineVersion& engine)
{
    const Rgb tint = toLinear(light.colour);
    const bool hasTemperature = light.usesTemperature && light.kind != LightKind::Sky;
    return hasTemperature ? Rgb(tint * temperatureColour(light.temperature, engine)) : tint;
}

Rgb temperatureColour(Kelvin temperature, const EngineVersion& engine)
{
    const Rgb colour = blackBodyColour(std::clamp(temperature, Kelvin(1000.0), Kelvin(15000.0)));
    return engine.zeroesNegativeKelvin ? Rgb(colour.max(0.0)) : colour;
}

} // namespace luxbench
