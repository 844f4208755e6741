#include "core/advice/placing/floor_drop.h"

#include "core/scene/geometry/extent.h"
#include "core/solver/sight.h"

namespace luxbench {

void dropToFloor(Scene& scene, const ActorIds& ids)
{
    Scene rest = scene;
    rest.remove(ids);
    const LightField field = lightFieldOf(rest);
    for (const ActorId id : ids) {
        Actor& actor = *scene.find(id);
        const Eigen::AlignedBox3d bounds = boundsOf(actor);
        // From just above, so that what already rests on a surface finds that one.
        const Vec3 foot(bounds.center().x(), bounds.center().y(), bounds.min().z() + 0.1);
        const std::optional<SurfaceHit> hit = firstHit(field, {foot, -Vec3::UnitZ()});
        // To the millimetre, since a hit lies a hair off its surface.
        const double floor = hit ? std::round(hit->point.z() * 10.0) / 10.0 : scene.workPlane.height.value();
        if (isPlaced(actor) && floor < foot.z()) {
            actor.transform.location.z() += floor - bounds.min().z();
        }
    }
}

} // namespace luxbench
