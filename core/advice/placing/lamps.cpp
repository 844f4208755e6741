#include "core/advice/placing/lamps.h"

#include "core/advice/placing/standing.h"
#include "core/advice/radii/radius_advice.h"
#include "core/engine/falloff.h"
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
    return hangingOver(scene, scene.workPlane.centre());
}

} // namespace luxbench
