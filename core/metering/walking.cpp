#include "core/metering/walking.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

// About what the engine's default character can pass.
constexpr double stepCm = 48.0;
constexpr double chestCm = 130.0;
constexpr double standingCm = 170.0;
constexpr double minFloorNormalZ = 0.7;

constexpr double maxRoofCm = 3000.0;
constexpr std::size_t minSpots = 20;
constexpr std::array<std::array<int, 2>, 4> exitSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

std::int64_t placeKeyOf(int x, int y)
{
    return x * (std::int64_t{1} << 32U) + y;
}

} // namespace

std::vector<FloorSpot> FloorWalker::spotsUnder(const Vec3& point) const
{
    constexpr double maxDropCm = 5000.0;
    constexpr int maxSurfaces = 12;
    std::vector<FloorSpot> spots;
    if (!(point.cwiseAbs().array() < 1e9).all()) {
        return spots;
    }
    const Eigen::Vector2i corner = (point.head<2>() / FloorMap::squareCm).array().floor().cast<int>();
    double dropCm = 0.0;
    for (int surface = 0; surface < maxSurfaces; ++surface) {
        const std::optional<RayHit> hit =
            geometry_.tracer().firstHit(point, -Vec3::UnitZ(), obstacles, dropCm, maxDropCm);
        if (!hit) {
            break;
        }
        dropCm = hit->distance + 1.0;
        std::optional<FloorSpot> spot;
        for (int square = 0; square < 4 && !spot; ++square) {
            spot = stepTo(point - hit->distance * Vec3::UnitZ(), corner.x() + square % 2,
                          corner.y() + square / 2);
        }
        if (spot) {
            spots.push_back(*spot);
        }
    }
    return spots;
}

std::optional<FloorSpot> FloorWalker::stepTo(const Vec3& from, int x, int y) const
{
    const RayTracer& tracer = geometry_.tracer();
    const Vec3 up = Vec3::UnitZ();
    const Vec3 to(x * FloorMap::squareCm, y * FloorMap::squareCm, from.z());
    for (const double height : {stepCm, chestCm}) {
        if (tracer.isBlocked(from + height * up, (to - from).normalized(), obstacles, 0.0,
                             (to - from).norm())) {
            return std::nullopt;
        }
    }
    const std::optional<RayHit> floor = tracer.firstHit(to + stepCm * up, -up, obstacles, 0.0, 2.0 * stepCm);
    if (!floor || floor->normal.z() < minFloorNormalZ || floor->isBack) {
        return std::nullopt;
    }
    const Vec3 foot = to + (stepCm - floor->distance) * up;
    const std::optional<RayHit> roof = tracer.firstHit(foot, up, obstacles, floor->distance, maxRoofCm);
    // From inside a rock, or under the landscape, its back is seen overhead.
    const bool isBuried =
        roof && roof->isBack && geometry_.box(roof->surface).inWorld.min().z() < foot.z() + chestCm;
    if (isBuried || (roof && roof->distance < standingCm)) {
        return std::nullopt;
    }
    return FloorSpot{x, y, static_cast<float>(foot.z()), roof ? static_cast<float>(roof->distance) : 0.0F};
}

std::optional<std::size_t> FloorWalker::find(int x, int y, float z, float toleranceCm) const
{
    for (auto [entry, last] = byPlace_.equal_range(placeKeyOf(x, y)); entry != last; ++entry) {
        if (std::abs(spots_[entry->second].z - z) <= toleranceCm) {
            return entry->second;
        }
    }
    return std::nullopt;
}

void FloorWalker::add(const FloorSpot& spot)
{
    byPlace_.emplace(placeKeyOf(spot.x, spot.y), spots_.size());
    spots_.push_back(spot);
}

bool FloorWalker::walkFrom(const FloorSpot& first, Centimetres openRange, std::size_t maxSpots)
{
    constexpr auto sameFloorCm = static_cast<float>(stepCm);
    if (find(first.x, first.y, first.z, sameFloorCm)) {
        return true;
    }
    const std::size_t known = spots_.size();
    const auto openSteps = static_cast<int>(openRange.value() / FloorMap::squareCm);
    std::vector<int> openStepsLeft{openSteps};
    bool joinsKnown = false;
    add(first);
    for (std::size_t index = known; index < spots_.size() && spots_.size() - known < maxSpots; ++index) {
        const int stepsLeft = spots_[index].headroom > 0.0F ? openSteps : openStepsLeft[index - known] - 1;
        for (unsigned exit = 0; exit < exitSteps.size() && stepsLeft >= 0; ++exit) {
            const FloorSpot here = spots_[index];
            const std::optional<FloorSpot> next =
                (here.exits >> exit & 1U) != 0
                    ? std::nullopt
                    : stepTo(here.point(), here.x + exitSteps[exit][0], here.y + exitSteps[exit][1]);
            if (!next) {
                continue;
            }
            const std::size_t other = find(next->x, next->y, next->z, sameFloorCm).value_or(spots_.size());
            if (other == spots_.size()) {
                add(*next);
                openStepsLeft.push_back(stepsLeft);
            }
            joinsKnown = joinsKnown || other < known;
            spots_[index].exits |= 1U << exit;
            spots_[other].exits |= 1U << (exit ^ 2U);
        }
    }
    if (joinsKnown || spots_.size() - known >= minSpots) {
        return true;
    }
    for (; spots_.size() > known; spots_.pop_back()) {
        const auto [entry, last] = byPlace_.equal_range(placeKeyOf(spots_.back().x, spots_.back().y));
        byPlace_.erase(std::find_if(entry, last,
                                    [this](const auto& place) { return place.second + 1 == spots_.size(); }));
    }
    return false;
}

} // namespace luxbench
