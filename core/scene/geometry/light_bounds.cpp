#include "core/scene/geometry/light_bounds.h"

#include "core/engine/cone.h"
#include "core/scene/properties/property.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace luxbench {
namespace {

using Indices = std::vector<std::size_t>;

/// Finds the lights near a point, by square cells of the plan.
class ReachIndex {
public:
    explicit ReachIndex(std::span<const LightReach> reaches)
    {
        std::vector<double> radii(reaches.size());
        std::ranges::transform(reaches, radii.begin(), &LightReach::radiusCm);
        std::ranges::sort(radii);
        cellCm_ = 2.0 * radii[radii.size() / 2];
        for (std::size_t index = 0; index < reaches.size(); ++index) {
            add(reaches[index], index);
        }
    }

    [[nodiscard]] Indices around(const Vec3& point) const
    {
        Indices found = everywhere_;
        if (const auto cell = cells_.find(cellOf(point)); cell != cells_.end()) {
            found.insert(found.end(), cell->second.begin(), cell->second.end());
        }
        return found;
    }

private:
    using Cell = std::pair<long long, long long>;

    [[nodiscard]] Cell cellOf(const Vec3& point) const
    {
        const auto step = [this](double cm) { return std::llround(std::clamp(cm / cellCm_, -1e15, 1e15)); };
        return {step(point.x()), step(point.y())};
    }

    void add(const LightReach& reach, std::size_t index)
    {
        if (reach.radiusCm > 4.0 * cellCm_) {
            everywhere_.push_back(index);
            return;
        }
        const Cell from = cellOf(reach.centre - Vec3::Constant(reach.radiusCm));
        const Cell to = cellOf(reach.centre + Vec3::Constant(reach.radiusCm));
        for (long long x = from.first; x <= to.first; ++x) {
            for (long long y = from.second; y <= to.second; ++y) {
                cells_[{x, y}].push_back(index);
            }
        }
    }

    double cellCm_ = 1.0;
    std::map<Cell, Indices> cells_;
    Indices everywhere_;
};

/// Halfway along a cone; a sphere's centre.
Vec3 middleOf(const LightReach& reach)
{
    return reach.centre + reach.axis * (reach.cosHalfAngle > -1.0 ? reach.radiusCm / 2.0 : 0.0);
}

/// Where the light is most likely to meet many others.
std::vector<Vec3> trialPoints(const LightReach& own, std::span<const LightReach> reaches,
                              const Indices& nearby)
{
    Vec3 sum = Vec3::Zero();
    double count = 0.0;
    for (const std::size_t index : nearby) {
        if ((reaches[index].centre - own.centre).norm() <= reaches[index].radiusCm + own.radiusCm) {
            sum += middleOf(reaches[index]);
            ++count;
        }
    }
    const Vec3 middle = middleOf(own);
    const Vec3 crowd = sum / std::max(count, 1.0);
    return {middle, crowd, (middle + crowd) / 2.0, own.centre + own.axis * (0.75 * own.radiusCm)};
}

} // namespace

bool LightReach::holds(const Vec3& point) const
{
    const Vec3 offset = point - centre;
    const double distance = offset.norm();
    return distance < radiusCm && (cosHalfAngle <= -1.0 || offset.dot(axis) >= cosHalfAngle * distance);
}

bool isLitUp(const Actor& actor)
{
    return actor.light() != nullptr && isLightOn(*actor.light());
}

std::vector<LightReach> reachesOf(const Scene& scene)
{
    const Property& location = propertyFor(PropertyId::Location);
    const Property& radius = propertyFor(PropertyId::AttenuationRadius);
    std::vector<LightReach> reaches;
    for (const Actor& actor : scene.actors) {
        if (!actor.isLocalLight() || !isLitUp(actor) || location.isUnknownOn(actor) ||
            radius.isUnknownOn(actor) || actor.light()->attenuationRadius <= Centimetres()) {
            continue;
        }
        const Light& light = *actor.light();
        reaches.push_back({&actor, actor.transform.location, forwardOf(actor.transform.rotation),
                           light.attenuationRadius.value(),
                           light.kind == LightKind::Spot   ? coneOf(light, scene.engine()).cosOuter
                           : light.kind == LightKind::Rect ? 0.0
                                                           : -1.0});
    }
    return reaches;
}

std::vector<Indices> crowdsOf(std::span<const LightReach> reaches, std::size_t most)
{
    std::vector<Indices> crowds;
    if (reaches.size() <= most) {
        return crowds;
    }
    const ReachIndex index(reaches);
    std::vector<bool> isCounted(reaches.size());
    for (std::size_t own = 0; own < reaches.size(); ++own) {
        if (isCounted[own]) {
            continue;
        }
        Indices largest;
        for (const Vec3& point : trialPoints(reaches[own], reaches, index.around(reaches[own].centre))) {
            Indices crowd = reaches[own].holds(point) ? index.around(point) : Indices();
            std::erase_if(crowd, [&](std::size_t other) { return !reaches[other].holds(point); });
            if (crowd.size() > largest.size()) {
                largest = std::move(crowd);
            }
        }
        if (largest.size() > most) {
            for (const std::size_t member : largest) {
                isCounted[member] = true;
            }
            std::ranges::sort(largest);
            std::iter_swap(largest.begin(), std::ranges::find(largest, own));
            crowds.push_back(std::move(largest));
        }
    }
    return crowds;
}

} // namespace luxbench
