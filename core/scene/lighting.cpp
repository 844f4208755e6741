#include "core/scene/lighting.h"

#include "core/engine/ies.h"
#include "core/engine/sky.h"
#include "core/engine/units.h"
#include "core/scene/properties/property.h"

namespace luxbench {

void applyLoadRules(Light& light)
{
    if (usesExponentFalloff(light)) {
        light.unit = IntensityUnit::Unitless;
    }
    if (light.unit != IntensityUnit::Ev) {
        light.intensity = std::max(light.intensity, 0.0);
    }
}

bool isIntensityInherited(const Actor& actor)
{
    static const Property& intensity = propertyFor(PropertyId::Intensity);
    static const Property& unit = propertyFor(PropertyId::IntensityUnits);
    static const Property& iesScale = propertyFor(PropertyId::IesBrightnessScale);
    const Light* light = actor.light();
    return light != nullptr && ((iesIntensityOf(*light) ? iesScale : intensity).isUnknownOn(actor) ||
                                (unit.isUnknownOn(actor) && !usesExponentFalloff(*light)));
}

bool isBrightnessKnown(const Actor& actor)
{
    const Light* light = actor.light();
    return light != nullptr && !isIntensityInherited(actor) && (!takesIesIntensity(*light) || light->profile);
}

std::optional<Candelas> knownCandelas(const Actor& actor, const EngineVersion& engine)
{
    return isBrightnessKnown(actor) ? candelasOf(*actor.light(), engine) : std::nullopt;
}

bool isOutputKnown(const Actor& actor)
{
    static const Property& location = propertyFor(PropertyId::Location);
    return isBrightnessKnown(actor) && !location.isUnknownOn(actor) &&
           (actor.light()->kind != LightKind::Sky || skyIlluminanceFacingUp(*actor.light()));
}

std::optional<Emitter> emitterOf(const Actor& actor, const ProjectSettings& project,
                                 const Atmosphere* atmosphere)
{
    if (!isOutputKnown(actor)) {
        return std::nullopt;
    }
    const Light& light = *actor.light();
    Emitter emitter = makeEmitter(light, actor.transform, *project.engine, atmosphere);
    emitter.actor = actor.id;
    if (light.kind == LightKind::Sky) {
        emitter.strength *= project.skyIntensityMultiplier;
    }
    return emitter;
}

} // namespace luxbench
