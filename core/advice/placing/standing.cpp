#include "core/advice/placing/standing.h"

#include "core/metering/floors.h"
#include "core/scene/edits/edits.h"
#include "core/scene/geometry/extent.h"
#include "core/solver/sight.h"

namespace luxbench {

Vec3 onTopOfFurniture(const Scene& scene, const Vec3& onPlane)
{
    // From head height, so that no ceiling is taken for a desk.
    const Vec3 head(onPlane.x(), onPlane.y(), floorHeightAt(scene, onPlane).value() + eyeHeightCm);
    const std::optional<SurfaceHit> hit = firstHit(lightFieldOf(scene), {head, -Vec3::UnitZ()});
    // To the millimetre, since a hit lies a hair off its surface.
    return {onPlane.x(), onPlane.y(),
            hit ? std::max(std::round(hit->point.z() * 10.0) / 10.0, onPlane.z()) : onPlane.z()};
}

Centimetres floorHeightAt(const Scene& scene, const Vec3& onPlane)
{
    constexpr double highestDeskCm = 130.0;
    const auto isWithinReach = [&onPlane](double z) {
        return z <= onPlane.z() && z >= onPlane.z() - highestDeskCm;
    };
    for (const Actor& actor : scene.actors) {
        if (actor.room() != nullptr && boundsOf(actor).contains(onPlane) &&
            isWithinReach(actor.transform.location.z())) {
            return Centimetres(actor.transform.location.z());
        }
    }
    if (scene.workPlane.floor && isWithinReach(scene.workPlane.floor->height.value())) {
        return scene.workPlane.floor->height;
    }
    return Centimetres(isWithinReach(0.0) ? 0.0 : onPlane.z());
}

std::optional<Centimetres> headroomAt(const Scene& scene, const Vec3& onFloor)
{
    // From head height, so that no desk is taken for a ceiling.
    const std::optional<SurfaceHit> ceiling =
        firstHit(lightFieldOf(scene), {onFloor + headHeightCm * Vec3::UnitZ(), Vec3::UnitZ()});
    return ceiling ? std::optional(ceiling->distance + Centimetres(headHeightCm)) : std::nullopt;
}

Vec3 hangingOver(const Scene& scene, const Vec3& inPlan)
{
    const auto atHeight = [&inPlan](Centimetres height) {
        return Vec3(inPlan.x(), inPlan.y(), height.value());
    };
    const Centimetres floor = floorHeightAt(scene, atHeight(scene.workPlane.height));
    const Centimetres usual = mountingHeight(scene);
    const std::optional<Centimetres> headroom = headroomAt(scene, atHeight(floor));
    // To the centimetre, since a hit lies a hair off its surface.
    const Centimetres ceiling = headroom ? Centimetres(std::round((floor + *headroom).value())) : usual;
    return atHeight(headroom && usual >= ceiling ? ceiling - dropFromCeiling : usual);
}

} // namespace luxbench
