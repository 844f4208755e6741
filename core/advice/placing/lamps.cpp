#include "core/advice/placing/lamps.h"

#include "core/advice/radii/radius_advice.h"
#include "core/engine/falloff.h"
#include "core/engine/ies.h"
#include "core/engine/units.h"
#include "core/scene/edits/edits.h"

#include <cmath>

namespace luxbench {

ActorId addLamp(Scene& scene, const Light& light, const std::string& label, const Vec3& location)
{
    const ActorId id = placeActor(scene, static_cast<ActorKind>(light.kind), location);
    Actor& actor = *scene.find(id);
    actor.body = light;
    if (light.kind == LightKind::Point && light.sourceLength > Centimetres()) {
        actor.transform.rotation.pitch = Degrees(-90.0);
    }
    actor.label.clear();
    actor.label = uniqueLabel(scene, label);
    return id;
}

void reachWorkPlane(Light& light, const Scene& scene, const Vec3& location)
{
    const Centimetres drop(std::abs(location.z() - scene.workPlane.height.value()));
    light.attenuationRadius = std::max(light.attenuationRadius,
                                       Centimetres(std::ceil(radiusKeeping(defaultKeptShare, drop).value())));
}

Vec3 defaultLampLocation(const Scene& scene)
{
    return {scene.workPlane.centre().x(), scene.workPlane.centre().y(), mountingHeight(scene).value()};
}

Message typedBrightness(const Light& light)
{
    if (takesIesIntensity(light)) {
        return translatable("core", "an IES Intensity Scale of %1").arg(light.iesBrightnessScale);
    }
    if (!isLocal(light.kind)) {
        return light.kind == LightKind::Sky ? translatable("core", "Intensity %1").arg(light.intensity)
                                            : translatable("core", "%1 lx").arg(light.intensity);
    }
    const std::string number = std::abs(light.intensity) >= 1000.0 ? formatReadable(light.intensity)
                                                                   : formatPlain(light.intensity, 4);
    return Message::verbatim(light.unit == IntensityUnit::Ev
                                 ? "EV " + number
                                 : number + " " + std::string(namesOf(light.unit).symbol));
}

Message whatToType(const Light& light)
{
    if (light.kind == LightKind::Spot) {
        return translatable("core", "%1, inner cone %2° and outer cone %3°")
            .arg(typedBrightness(light))
            .arg(light.innerCone)
            .arg(light.outerCone);
    }
    return light.kind == LightKind::Rect ? translatable("core", "%1 on %2 by %3 cm")
                                               .arg(typedBrightness(light))
                                               .arg(light.sourceWidth)
                                               .arg(light.sourceHeight)
                                         : typedBrightness(light);
}

} // namespace luxbench
