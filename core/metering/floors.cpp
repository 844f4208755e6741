#include "core/metering/floors.h"

#include "core/metering/walking.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr double squareMetresPerSpot = FloorMap::squareCm * FloorMap::squareCm / 1e4;
constexpr std::size_t spotBudget = 160'000;

using Spots = std::vector<FloorSpot>;

/// Under the lights and the cameras; or, where there is none, under some of the meshes.
std::vector<Vec3> seedsOf(const Scene& scene, const SceneGeometry& geometry, bool hasStart)
{
    std::vector<Vec3> seeds;
    for (const Actor& actor : scene.actors) {
        if (actor.isLocalLight() || (actor.camera() != nullptr && actor.ownerClass.empty())) {
            seeds.push_back(actor.transform.location);
        }
    }
    if (seeds.empty() && !hasStart) {
        const Indices surfaces = geometry.surfacesIn(geometry.bounds());
        for (std::size_t index = 0; index < surfaces.size(); index += surfaces.size() / 16 + 1) {
            seeds.emplace_back(geometry.box(surfaces[index]).inWorld.center() + eyeHeightCm * Vec3::UnitZ());
        }
    }
    return seeds;
}

/// Over meshes that are flat and wide, which finds the rooms that have no lamp and no open door.
std::vector<Vec3> seedsOverSlabs(const SceneGeometry& geometry)
{
    constexpr std::size_t maxSeeds = 500;
    std::vector<Vec3> seeds;
    for (const std::size_t index : geometry.surfacesIn(geometry.bounds())) {
        const Box3& box = geometry.box(index).inWorld;
        if (box.sizes().z() < 60.0 && box.sizes().head<2>().minCoeff() > 200.0 && seeds.size() < maxSeeds) {
            seeds.emplace_back(box.center() + eyeHeightCm * Vec3::UnitZ());
        }
    }
    return seeds;
}

struct Walk {
    Spots spots;
    std::optional<FloorSpot> start;
};

Walk walkThrough(const Scene& scene, const SceneGeometry& geometry)
{
    FloorWalker walker(geometry);
    Walk walk;
    const std::optional<Transform> start = scene.level ? scene.level->start : std::nullopt;
    Spots underStart = start ? walker.spotsUnder(start->location + 40.0 * Vec3::UnitZ()) : Spots();
    // After a longer fall, the start's own floor is more likely missing.
    constexpr double maxFallCm = 1000.0;
    std::erase_if(underStart, [&start](const FloorSpot& spot) {
        return start && spot.z < start->location.z() - maxFallCm;
    });
    std::vector<Spots> underSeeds;
    for (const Vec3& seed : seedsOf(scene, geometry, !underStart.empty())) {
        underSeeds.push_back(walker.spotsUnder(seed));
    }
    std::erase_if(underSeeds, [](const Spots& spots) { return spots.empty(); });
    // Where the lights are indoors, the ground outside would swamp the rooms.
    const auto isRoofed = [](const Spots& spots) { return !spots.empty() && spots.front().headroom > 0.0F; };
    const bool isInterior = underSeeds.empty()
                                ? isRoofed(underStart)
                                : 2 * std::ranges::count_if(underSeeds, isRoofed) > std::ssize(underSeeds);
    const auto walkFromFirstFit = [&](const Spots& spots, double openRangeCm, std::size_t maxSpots) {
        const auto found = std::ranges::find_if(spots, [&](const FloorSpot& spot) {
            return walker.walkFrom(spot, Centimetres(isInterior ? 300.0 : openRangeCm), maxSpots);
        });
        return found != spots.end() ? std::optional(*found) : std::nullopt;
    };
    walk.start = walkFromFirstFit(underStart, 4000.0, spotBudget / 2);
    for (std::size_t seed = 0; seed < underSeeds.size() && walker.spots().size() < spotBudget; ++seed) {
        // Indoors, a lamp with open sky over it is mostly one that sits in the ceiling.
        if (isInterior && std::ranges::any_of(underSeeds[seed],
                                              [](const FloorSpot& spot) { return spot.headroom > 0.0F; })) {
            std::erase_if(underSeeds[seed], [](const FloorSpot& spot) { return spot.headroom == 0.0F; });
        }
        walkFromFirstFit(underSeeds[seed], 2000.0,
                         std::max<std::size_t>((spotBudget - walker.spots().size()) /
                                                   std::min<std::size_t>(underSeeds.size() - seed, 8),
                                               400));
    }
    for (const Vec3& seed : isInterior ? seedsOverSlabs(geometry) : std::vector<Vec3>()) {
        const Spots under = walker.spots().size() < spotBudget ? walker.spotsUnder(seed) : Spots();
        if (isRoofed(under)) {
            walkFromFirstFit({under.front()}, 0.0, spotBudget / 8);
        }
    }
    walk.spots = walker.spots();
    if (isInterior && (!walk.start || walk.start->headroom > 0.0F)) {
        std::erase_if(walk.spots, [](const FloorSpot& spot) { return spot.headroom == 0.0F; });
    }
    return walk;
}

/// Of spots that are sorted by height.
std::span<const FloorSpot> spotsBetween(const Spots& spots, double low, double high)
{
    return {
        std::ranges::lower_bound(spots, low, {}, [](const FloorSpot& spot) -> double { return spot.z; }),
        std::ranges::upper_bound(spots, high, {}, [](const FloorSpot& spot) -> double { return spot.z; })};
}

/// The most spots that lie within a step of each other's height.
std::span<const FloorSpot> commonestLevelIn(const Spots& spots)
{
    std::span<const FloorSpot> most;
    for (std::size_t first = 0; first < spots.size(); first += spots.size() / 4096 + 1) {
        const auto level = spotsBetween(spots, spots[first].z, spots[first].z + 30.0);
        most = level.size() > most.size() ? level : most;
    }
    return most;
}

Centimetres headroomOver(std::span<const FloorSpot> spots)
{
    std::vector<float> heights(spots.size());
    std::ranges::transform(spots, heights.begin(), &FloorSpot::headroom);
    const auto middle = heights.begin() + std::ssize(heights) / 2;
    std::ranges::nth_element(heights, middle);
    return Centimetres(std::round(*middle));
}

/// A square is floor where a step can be taken along each of its four sides.
FloorMap floorMapOf(std::span<const FloorSpot> spots, const FloorSpot& middle)
{
    constexpr int maxReach = 1500;
    Eigen::AlignedBox2i bounds;
    for (const FloorSpot& spot : spots) {
        if (std::max(std::abs(spot.x - middle.x), std::abs(spot.y - middle.y)) <= maxReach) {
            bounds.extend(Eigen::Vector2i(spot.x, spot.y));
        }
    }
    Image<std::uint8_t> exits(bounds.sizes().x() + 2, bounds.sizes().y() + 2);
    for (const FloorSpot& spot : spots) {
        if (bounds.contains(Eigen::Vector2i(spot.x, spot.y))) {
            exits.pixels[exits.indexOf(spot.x - bounds.min().x(), spot.y - bounds.min().y())] |=
                static_cast<std::uint8_t>(spot.exits);
        }
    }
    FloorMap floor{.corner = bounds.min().cast<double>() * FloorMap::squareCm,
                   .height = Centimetres(std::round(middle.z)),
                   .headroom = headroomOver(spots),
                   .squares = {std::max(exits.width - 2, 1), std::max(exits.height - 2, 1)}};
    for (int y = 0; y < floor.squares.height; ++y) {
        for (int x = 0; x < floor.squares.width; ++x) {
            const bool isFloor = (exits.at(x, y) & 3U) == 3U && (exits.at(x + 1, y + 1) & 12U) == 12U &&
                                 exits.at(x + 1, y) != 0 && exits.at(x, y + 1) != 0;
            floor.squares.pixels[floor.squares.indexOf(x, y)] = isFloor ? 1 : 0;
        }
    }
    return floor;
}

/// Its plane lies just over the bumps of `level`, and counts the floor down to a few steps below.
Storey storeyOf(const Spots& spots, std::span<const FloorSpot> level, const std::optional<FloorSpot>& start)
{
    constexpr double marginCm = 80.0;
    const FloorSpot& middle = level[level.size() / 2];
    const double planeZ = std::ceil(level[level.size() * 95 / 100].z + 0.5);
    const auto counted = spotsBetween(spots, middle.z - 110.0, planeZ - 0.1);
    const bool holdsStart = start && start->z >= counted.front().z && start->z <= counted.back().z;
    FloorMap floor = floorMapOf(counted, holdsStart ? FloorSpot{start->x, start->y, middle.z} : middle);
    Storey storey{.plane = {.height = Centimetres(planeZ)},
                  .squareMetres = std::round(static_cast<double>(counted.size()) * squareMetresPerSpot)};
    const Vec2 size = Vec2(floor.squares.width, floor.squares.height) * FloorMap::squareCm;
    storey.plane.setCorners(floor.corner.array() - marginCm, (floor.corner + size).array() + marginCm);
    if (std::ranges::count(floor.squares.pixels, 1) > 0) {
        storey.plane.floor = Shared(std::move(floor));
    }
    return storey;
}

std::vector<Storey> storeysOf(Walk walk)
{
    constexpr std::size_t maxStoreys = 12;
    constexpr double apartCm = 120.0;
    Spots& spots = walk.spots;
    std::ranges::stable_sort(spots, {}, &FloorSpot::z);
    const std::size_t minSpots = std::max<std::size_t>(spots.size() / 50, 30);
    std::vector<Storey> storeys;
    // The start's comes first, however small it is.
    for (bool isStarts = walk.start.has_value(); !spots.empty() && storeys.size() < maxStoreys;
         isStarts = false) {
        const auto near = isStarts ? spotsBetween(spots, walk.start->z - 100.0, walk.start->z + 60.0)
                                   : std::span<const FloorSpot>(spots);
        const Spots candidates(near.begin(), near.end());
        const std::span<const FloorSpot> level = commonestLevelIn(candidates);
        if (level.size() < minSpots && !storeys.empty()) {
            break;
        }
        storeys.push_back(storeyOf(spots, level, walk.start));
        const double z = level[level.size() / 2].z;
        std::erase_if(spots, [z](const FloorSpot& spot) { return std::abs(spot.z - z) <= apartCm; });
    }
    return storeys;
}

/// A lamp counts for the highest storey under it. The first wins a tie.
const Storey& storeyWithMostLamps(const std::vector<Storey>& storeys, const Scene& scene)
{
    std::vector<std::size_t> lamps(storeys.size());
    for (const Actor& actor : scene.actors) {
        if (!actor.isLocalLight()) {
            continue;
        }
        const Vec3& place = actor.transform.location;
        std::size_t under = storeys.size();
        for (std::size_t index = 0; index < storeys.size(); ++index) {
            const WorkPlane& plane = storeys[index].plane;
            if (plane.height.value() <= place.z() &&
                Eigen::AlignedBox2d(plane.from, plane.to).contains(place.head<2>()) &&
                (under == storeys.size() || plane.height > storeys[under].plane.height)) {
                under = index;
            }
        }
        if (under < storeys.size()) {
            ++lamps[under];
        }
    }
    return storeys[static_cast<std::size_t>(std::ranges::max_element(lamps) - lamps.begin())];
}

/// The start's, or else where the lamps are, unless that is a mere ledge beside the rest.
const Storey& openingStoreyOf(const std::vector<Storey>& storeys, const Walk& walk, const Scene& scene)
{
    constexpr double ledgeSquareMetres = 20.0;
    const Storey& wanted = walk.start ? storeys.front() : storeyWithMostLamps(storeys, scene);
    const Storey& largest = *std::ranges::max_element(storeys, {}, &Storey::squareMetres);
    return wanted.squareMetres < std::min(ledgeSquareMetres, largest.squareMetres / 10.0) ? largest : wanted;
}

} // namespace

void fitToFloors(Scene& scene)
{
    const std::shared_ptr<const SceneGeometry> geometry = SceneGeometry::ofScene(scene);
    const Walk walk = geometry ? walkThrough(scene, *geometry) : Walk();
    std::vector<Storey> storeys = storeysOf(walk);
    scene.workPlane =
        storeys.empty() ? fitWorkPlane(scene.actors) : openingStoreyOf(storeys, walk, scene).plane;
    std::ranges::sort(storeys, {}, [](const Storey& storey) { return storey.plane.height; });
    editFacts(scene, [&](LevelFacts& facts) {
        facts.storeys = std::move(storeys);
        // The start is the middle of a standing character.
        constexpr double eyesOverMiddleCm = 68.0;
        if (facts.start) {
            double& z = facts.start->location.z();
            z = walk.start ? walk.start->z + eyeHeightCm : z + eyesOverMiddleCm;
        }
    });
}

std::vector<Storey> walkableStoreysOf(const Scene& scene)
{
    std::vector<Storey> storeys =
        scene.level && scene.backdrop ? scene.level->storeys : std::vector<Storey>();
    if (const auto geometry = storeys.empty() ? SceneGeometry::ofScene(scene) : nullptr) {
        storeys = storeysOf(walkThrough(scene, *geometry));
        std::ranges::sort(storeys, {}, [](const Storey& storey) { return storey.plane.height; });
    }
    std::erase_if(storeys, [](const Storey& storey) { return !storey.plane.floor; });
    return storeys;
}

std::vector<Vec3> floorPointsOf(const Storey& storey, std::size_t maxCount)
{
    const FloorMap& floor = *storey.plane.floor;
    const auto squareCount = static_cast<double>(std::ranges::count(floor.squares.pixels, 1));
    const int step =
        std::max(static_cast<int>(std::ceil(std::sqrt(squareCount / static_cast<double>(maxCount)))), 1);
    std::vector<Vec3> points;
    for (int y = step / 2; y < floor.squares.height; y += step) {
        for (int x = step / 2; x < floor.squares.width; x += step) {
            if (floor.squares.at(x, y) != 0) {
                const Vec2 at = floor.corner + Vec2(x + 0.5, y + 0.5) * FloorMap::squareCm;
                points.emplace_back(at.x(), at.y(), storey.plane.height.value());
            }
        }
    }
    return points;
}

} // namespace luxbench
