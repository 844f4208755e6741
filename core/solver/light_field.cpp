#include "core/solver/light_field.h"

#include "core/scene/lighting.h"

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
