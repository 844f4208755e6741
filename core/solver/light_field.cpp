#include "core/solver/light_field.h"

#include "core/scene/lighting.h"

#include <algorithm>

namespace luxbench {

LightField lightFieldOf(const Scene& scene)
{
    LightField field;
    const Atmosphere* atmosphere = scene.atmosphere();
    for (const Actor& actor : scene.actors) {
        const std::optional<Emitter> emitter = emitterOf(actor, scene.project, atmosphere);
        if (!emitter) {
            field.leftOutCount += actor.light() != nullptr ? 1 : 0;
        } else if (emitter->strength > 0.0) {
            field.nonPhysicalCount += emitter->falloffExponent ? 1 : 0;
            field.emitters.push_back(*emitter);
        }
    }
    return field;
}

bool haveSameLights(const Scene& a, const Scene& b)
{
    const auto isSame = [](const Actor& one, const Actor& other) {
        return (one.volume() != nullptr && other.volume() != nullptr) ||
               (one.body == other.body && one.transform == other.transform && one.unknown == other.unknown);
    };
    return a.project.engine == b.project.engine &&
           a.project.skyIntensityMultiplier == b.project.skyIntensityMultiplier &&
           std::ranges::equal(a.actors, b.actors, isSame);
}

Lux illuminance(const LightField& field, const Vec3& point, const Vec3& normal)
{
    Lux sum;
    for (const Emitter& emitter : field.emitters) {
        sum += illuminance(emitter, point, normal);
    }
    return sum;
}

Message coverageOf(const LightField& field)
{
    Message coverage = translatable("core", "Direct light only: no shadows, no bounce");
    if (field.leftOutCount > 0) {
        coverage =
            translatable("core", "%1; unknown lights left out: %2").arg(coverage).arg(field.leftOutCount);
    }
    if (field.nonPhysicalCount > 0) {
        coverage =
            translatable("core", "%1; non-physical lights: %2").arg(coverage).arg(field.nonPhysicalCount);
    }
    return coverage;
}

} // namespace luxbench
