#include "core/scene/work_plane.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// The median distance in plan to the nearest other light, from a sample; 0 if they all share one spot.
double typicalSpacing(const std::vector<Vec2>& places)
{
    constexpr std::size_t mostSamples = 64;
    constexpr double sameFixtureCm = 50.0;
    std::vector<double> gaps;
    for (std::size_t sample = 0; sample < places.size(); sample += places.size() / mostSamples + 1) {
        double nearest = HUGE_VAL;
        for (const Vec2& other : places) {
            const double gap = (other - places[sample]).norm();
            nearest = gap > sameFixtureCm ? std::min(nearest, gap) : nearest;
        }
        gaps.push_back(std::isfinite(nearest) ? nearest : 0.0);
    }
    std::ranges::sort(gaps);
    return gaps[gaps.size() / 2];
}

} // namespace

Vec3 WorkPlane::centre() const
{
    return {(from.x() + to.x()) / 2.0, (from.y() + to.y()) / 2.0, height.value()};
}

void WorkPlane::setCorners(const Vec2& a, const Vec2& b)
{
    const Vec2 least = a.cwiseMin(b);
    to = a.cwiseMax(b).cwiseMax(least + Vec2::Ones());
    from = least;
}

const FloorMap* floorUnder(const WorkPlane& plane)
{
    constexpr Centimetres maxRise(180.0);
    const Centimetres rise = plane.floor ? plane.height - plane.floor->height : Centimetres();
    return rise >= Centimetres() && rise <= maxRise ? plane.floor.get() : nullptr;
}

std::optional<PlanCut> planCutOf(const WorkPlane& plane)
{
    // Over most furniture, and through doors and windows. A floor is walked only where a person can stand.
    constexpr Centimetres overFloor(125.0);
    constexpr Centimetres trim(10.0);
    const FloorMap* floor = floorUnder(plane);
    if (floor == nullptr) {
        return std::nullopt;
    }
    return PlanCut{floor->height + trim, std::max(floor->height + overFloor, plane.height + trim)};
}

WorkPlane fitWorkPlane(std::span<const Actor> actors)
{
    std::vector<Vec2> places;
    Eigen::AlignedBox3d bounds;
    bool reachesZero = false;
    for (const Actor& actor : actors) {
        if (const Light* light = actor.light(); light != nullptr && isLocal(light->kind)) {
            const Vec3& location = actor.transform.location;
            places.emplace_back(location.head<2>());
            bounds.extend(location);
            reachesZero =
                reachesZero || (location.z() > 0.0 && location.z() < light->attenuationRadius.value());
        }
    }
    WorkPlane plane;
    if (places.empty()) {
        return plane;
    }
    const auto roundedToTen = [](double length) { return 10.0 * std::round(length / 10.0); };
    // Most floors are at Z = 0. Where no light could reach that, guess one a room's height down.
    constexpr double roomHeightCm = 250.0;
    plane.height = Centimetres(reachesZero ? 0.0 : roundedToTen(bounds.min().z() - roomHeightCm));
    const double spacing = typicalSpacing(places);
    const Vec2 margin = Vec2::Constant(spacing > 0.0 ? std::min(spacing / 2.0, 500.0) : roomHeightCm);
    plane.setCorners((bounds.min().head<2>() - margin).unaryExpr(roundedToTen),
                     (bounds.max().head<2>() + margin).unaryExpr(roundedToTen));
    return plane;
}

} // namespace luxbench
