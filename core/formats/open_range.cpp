#include "core/formats/open_range.h"

#include "core/engine/falloff.h"
#include "core/engine/units.h"
#include "core/scene/geometry/surfaces.h"

#include <cmath>

namespace luxbench {

Messages giveUndimmingRadii(Scene& scene, const ActorIds& lights)
{
    if (lights.empty()) {
        return {};
    }
    Eigen::AlignedBox3d bounds;
    for (const Actor& actor : scene.actors) {
        bounds.extend(actor.transform.location);
    }
    for (const Surface& surface : surfacesOf(scene)) {
        bounds.extend(boundsOf(surface));
    }
    // A scene of lights alone says nothing of the space that they will light.
    constexpr Centimetres leastReach(2000.0);
    constexpr Fraction kept(0.999);
    constexpr Lux greatestLoss(0.01);
    const Centimetres reach = std::max(Centimetres(bounds.diagonal().norm()), leastReach);
    std::vector<std::string> labels;
    for (const ActorId id : lights) {
        Actor& actor = *scene.find(id);
        Light& light = *actor.light();
        const Candelas candelas =
            std::max(candelasOf(light, scene.engine()).value_or(Candelas()), Candelas());
        const Centimetres radius =
            std::max(radiusKeeping(kept, reach), radiusLosingAtMost(greatestLoss, candelas));
        light.attenuationRadius = Centimetres(std::ceil(radius.value() / 100.0) * 100.0);
        labels.push_back(actor.label);
    }
    return {translatable("core",
                         "%1 – No range is given, so the radius is one that keeps 99.9% of the light out to "
                         "%2 m. That is costly to render: size it before shipping.")
                .arg(shortList(labels))
                .arg(reach / centimetresPerMetre)};
}

} // namespace luxbench
