#include "core/advice/radii/invisible_loss.h"

#include "core/exposure/grey_card.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/lighting.h"
#include "core/solver/beam.h"

#include <algorithm>

namespace luxbench {
namespace {

Lux luxUnderDimmestLight(const Scene& scene)
{
    constexpr Centimetres usualThrow(300.0);
    Lux dimmest;
    for (const Actor& actor : scene.actors) {
        const std::optional<Emitter> light =
            actor.isLocalLight() ? emitterOf(actor, scene.project, nullptr) : std::nullopt;
        if (!light) {
            continue;
        }
        const Centimetres distance = throwTo(*light, scene.workPlane.height).value_or(usualThrow);
        // A radius that is too short may be why the scene is dark.
        const Lux lux = idealOnAxis(*light, distance).value_or(onAxis(*light, distance));
        if (lux > Lux() && (dimmest == Lux() || lux < dimmest)) {
            dimmest = lux;
        }
    }
    return dimmest;
}

} // namespace

InvisibleLoss::InvisibleLoss(const Scene& scene, Lux cardLux)
    : project_(scene.project), stack_(scene),
      cardLux_(cardLux > Lux() ? cardLux : luxUnderDimmestLight(scene))
{
    const ExposureSettings atViewpoint = settingsAt(viewpointOf(scene));
    viewpoint_ = {atViewpoint, lossWith(atViewpoint), {}};
    for (const Actor& actor : scene.actors) {
        if (actor.volume() != nullptr && isPlaced(actor)) {
            const Eigen::AlignedBox3d bounds = boundsOf(actor);
            const ExposureSettings settings = settingsAt(bounds.center());
            volumes_.push_back({settings, lossWith(settings), bounds});
        }
    }
    std::vector<BoxIndex::Box> boxes(volumes_.size());
    std::ranges::transform(volumes_, boxes.begin(), &Place::bounds);
    volumeBounds_ = BoxIndex(boxes);
}

Lux InvisibleLoss::of(const Emitter& light) const
{
    // Searching the tone curve is slow, and most lights stand in an exposure that is known already.
    const ExposureSettings own = settingsAt(light.position);
    Lux min = viewpoint_.loss;
    bool knowsOwn = own == viewpoint_.settings;
    for (const std::size_t index : volumeBounds_.touching(boxAround(light.position, light.radius.value()))) {
        const Place& volume = volumes_[index];
        if (volume.bounds.exteriorDistance(light.position) < light.radius.value()) {
            min = std::min(min, volume.loss);
            knowsOwn = knowsOwn || own == volume.settings;
        }
    }
    return knowsOwn ? min : std::min(min, lossWith(own));
}

ExposureSettings InvisibleLoss::settingsAt(const Vec3& point) const
{
    return blended(stack_.layersAt(point), project_).settings;
}

Lux InvisibleLoss::lossWith(const ExposureSettings& settings) const
{
    return leastVisibleLux(readCard(cardLux_, settings, project_), settings);
}

} // namespace luxbench
