#include "core/exposure/floor_light.h"

#include "core/base/maths.h"
#include "core/exposure/exposure_layers.h"
#include "core/exposure/grey_card.h"
#include "core/exposure/view_exposure.h"
#include "core/metering/floors.h"
#include "core/scene/coverage.h"

namespace luxbench {
namespace {

using Cells = std::vector<std::size_t>;

/// A storey's floor in the cells of a grid.
class FloorCells {
public:
    explicit FloorCells(const FloorMap& floor, Centimetres height)
    {
        constexpr double maxCells = 40'000.0;
        const Vec2 squares(floor.squares.width, floor.squares.height);
        const double merged = std::ceil(std::sqrt(squares.prod() / maxCells));
        const Vec2 counts = (squares / merged).array().ceil();
        cellCm_ = merged * FloorMap::squareCm;
        grid_ = levelGrid(floor.corner, floor.corner + counts * cellCm_, height, static_cast<int>(counts.x()),
                          static_cast<int>(counts.y()));
        isFloor_.resize(grid_.cellCount());
        for (std::size_t cell = 0; cell < isFloor_.size(); ++cell) {
            isFloor_[cell] = floor.holds(pointOf(cell).head<2>());
            if (isFloor_[cell]) {
                all_.push_back(cell);
            }
        }
    }

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Cells& all() const { return all_; }
    [[nodiscard]] double cellCm() const { return cellCm_; }

    [[nodiscard]] Vec3 pointOf(std::size_t cell) const
    {
        const std::div_t place = std::div(static_cast<int>(cell), grid_.columns);
        return grid_.pointAt(place.rem, place.quot);
    }

    /// Four, with the cell itself in the place of one that is no floor.
    [[nodiscard]] std::array<std::size_t, 4> neighboursOf(std::size_t cell) const
    {
        const auto columns = static_cast<std::size_t>(grid_.columns);
        const auto ifFloor = [&](bool isInside, std::size_t other) {
            return isInside && isFloor_[other] ? other : cell;
        };
        return {ifFloor(cell % columns > 0, cell - 1), ifFloor(cell % columns + 1 < columns, cell + 1),
                ifFloor(cell >= columns, cell - columns),
                ifFloor(cell + columns < isFloor_.size(), cell + columns)};
    }

private:
    Grid grid_;
    double cellCm_ = 0.0;
    std::vector<bool> isFloor_;
    Cells all_;
};

/// What auto exposure is taken to meter at each cell: the geometric mean of the floor within a few steps.
std::vector<double> luxAround(const FloorCells& cells, const LuxMap& map, Lux mean)
{
    constexpr double reachCm = 300.0;
    const double black = std::max(mean.value() / 64.0, 1e-9);
    std::vector<double> level(map.lux.size());
    std::ranges::transform(map.lux, level.begin(),
                           [black](double lux) { return std::log2(std::max(lux, black)); });
    std::vector<double> next = level;
    for (int round = 0; round < 2.5 * square(reachCm / cells.cellCm()); ++round) {
        for (const std::size_t cell : cells.all()) {
            const auto [west, east, north, south] = cells.neighboursOf(cell);
            next[cell] = (level[cell] + level[west] + level[east] + level[north] + level[south]) / 5.0;
        }
        level.swap(next);
    }
    std::ranges::transform(level, level.begin(), [](double stops) { return std::exp2(stops); });
    return level;
}

std::vector<double> greyLuxOn(const FloorCells& cells, const std::vector<double>& metered, const Scene& scene)
{
    const ExposureStack stack(scene);
    std::vector<double> grey(metered.size());
    for (const std::size_t cell : cells.all()) {
        const ExposureSettings settings =
            blended(stack.layersAt(cells.pointOf(cell) + eyeHeightCm * Vec3::UnitZ()), scene.project)
                .settings;
        const Nits luminance = matteLuminance(Lux(metered[cell]), middleGrey);
        grey[cell] = middleGreyLux(adaptedWhitePoint(whitePointRange(settings, scene.project), luminance),
                                   biasAt(luminance, settings, scene.project))
                         .value();
    }
    return grey;
}

FloorRegion regionOf(const Cells& members, const FloorCells& cells, const LuxMap& map,
                     const std::vector<double>& grey)
{
    const auto count = static_cast<double>(members.size());
    FloorRegion region{.squareMetres = count * square(cells.cellCm()) / squareCentimetresPerSquareMetre};
    Vec3 middle = Vec3::Zero();
    for (const std::size_t cell : members) {
        middle += cells.pointOf(cell) / count;
        region.bounds.extend(cells.pointOf(cell));
        region.mean += Lux(map.lux[cell] / count);
        region.greyLux += Lux(grey[cell] / count);
    }
    region.at = cells.pointOf(*std::ranges::min_element(
        members, {}, [&](std::size_t cell) { return (cells.pointOf(cell) - middle).norm(); }));
    return region;
}

std::vector<FloorRegion> regionsWhere(const std::function<bool(double ratio)>& holds, const FloorCells& cells,
                                      const LuxMap& map, const std::vector<double>& grey)
{
    constexpr double leastSquareMetres = 2.0;
    std::vector<bool> isWaiting(map.lux.size());
    for (const std::size_t cell : cells.all()) {
        isWaiting[cell] = grey[cell] > 0.0 && holds(map.lux[cell] / grey[cell]);
    }
    std::vector<FloorRegion> regions;
    for (const std::size_t first : cells.all()) {
        if (!isWaiting[first]) {
            continue;
        }
        Cells members{first};
        isWaiting[first] = false;
        for (std::size_t index = 0; index < members.size(); ++index) {
            for (const std::size_t next : cells.neighboursOf(members[index])) {
                if (isWaiting[next]) {
                    isWaiting[next] = false;
                    members.push_back(next);
                }
            }
        }
        regions.push_back(regionOf(members, cells, map, grey));
    }
    std::erase_if(regions, [](const FloorRegion& region) { return region.squareMetres < leastSquareMetres; });
    std::ranges::stable_sort(regions, std::greater(), &FloorRegion::squareMetres);
    return regions;
}

/// From a step before each doorway to a step past it, looking away from it.
std::vector<DoorwayJump> jumpsOn(const Storey& storey, const Scene& scene, const LightField& field,
                                 const SolveOptions& options)
{
    constexpr std::size_t maxDoorways = 32;
    constexpr double leastStops = 3.0;
    constexpr int widthPixels = 24;
    std::vector<DoorwayJump> jumps;
    std::vector<Doorway> doorways = doorwaysOn(storey, field);
    doorways.resize(std::min(doorways.size(), maxDoorways));
    for (const Doorway& doorway : doorways) {
        const auto scaleOnSide = [&](double sign) {
            const View view{doorway.at + doorway.through * (sign * 120.0) + eyeHeightCm * Vec3::UnitZ(),
                            aimedAlong({}, doorway.through * sign - 0.2 * Vec3::UnitZ())};
            const std::optional<ViewExposure> seen = meterView(
                field, view, shotOf(scene, view, nullptr).settings, scene.project, widthPixels, options);
            return seen && seen->seesSurface && seen->exposure.average > Nits() ? seen->exposure.scale : 0.0;
        };
        const double before = scaleOnSide(-1.0);
        const double after = scaleOnSide(1.0);
        if (before > 0.0 && after > 0.0 && std::abs(std::log2(after / before)) >= leastStops) {
            jumps.push_back({doorway, Stops(std::abs(std::log2(after / before)))});
        }
    }
    std::ranges::stable_sort(jumps, std::greater(), &DoorwayJump::stops);
    return jumps;
}

} // namespace

std::optional<std::vector<FloorLight>> lightOnFloors(const Scene& scene, const LightField& field,
                                                     const SolveOptions& options)
{
    std::vector<FloorLight> floors;
    for (const Storey& storey : walkableStoreysOf(scene)) {
        const FloorCells cells(*storey.plane.floor, storey.plane.height);
        std::optional<LuxMap> map = solveGrid(field, cells.grid(), options);
        if (!map) {
            return std::nullopt;
        }
        FloorLight floor{storey, std::move(*map)};
        floor.lux = statisticsOnFloor(floor.map, storey.plane);
        const std::vector<double> grey = greyLuxOn(cells, luxAround(cells, floor.map, floor.lux.mean), scene);
        const double limit = ratioOf(stopsToLoseDetail);
        floor.dark =
            regionsWhere([limit](double ratio) { return ratio < 1.0 / limit; }, cells, floor.map, grey);
        floor.blownOut =
            regionsWhere([limit](double ratio) { return ratio > limit; }, cells, floor.map, grey);
        floor.jumps = jumpsOn(storey, scene, field, options);
        floors.push_back(std::move(floor));
    }
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(floors));
}

std::vector<FloorItem> itemsOn(const FloorLight& floor)
{
    std::vector<FloorItem> items;
    const auto addRegions = [&items](const std::vector<FloorRegion>& regions, FloorItem::Kind kind,
                                     const Message& title) {
        for (const FloorRegion& region : regions) {
            // Less is black all the same, and would be written with an exponent.
            const Lux least = std::max(region.greyLux / 1000.0, Lux(1e-5));
            items.push_back({kind, title,
                             translatable("core", "%1 m² at %2 lx, where middle grey is %3 lx")
                                 .arg(std::round(region.squareMetres))
                                 .arg(region.mean < least ? Lux() : region.mean)
                                 .arg(region.greyLux),
                             region});
        }
    };
    addRegions(floor.dark, FloorItem::Kind::Dark, translatable("core", "Too dark"));
    addRegions(floor.blownOut, FloorItem::Kind::BlownOut, translatable("core", "Blown out"));
    for (const auto& [doorway, stops] : floor.jumps) {
        items.push_back({FloorItem::Kind::Jump,
                         translatable("core", "Doorway"),
                         translatable("core", "The exposure jumps by %1 stops")
                             .arg(std::round(10.0 * stops.value()) / 10.0),
                         {doorway.at, Eigen::AlignedBox3d(doorway.at)}});
    }
    return items;
}

Message darknessCaveat(const Scene& scene, const LightField& field)
{
    if (field.leftOutCount > 0) {
        return translatable("core", "Some lights are not known, so a dark place may be lit in the editor.");
    }
    return !field.hasBounce || hasBakedLight(scene)
               ? translatable(
                     "core",
                     "Bounced light and glowing materials are left out, so a dark place is brighter in the editor.")
               : Message();
}

Message missingFloorsCaveat(const Scene& scene)
{
    const Coverage coverage = coverageOfScene(scene);
    return coverage.meshesUsed < coverage.meshesTotal
               ? translatable(
                     "core",
                     "Some meshes are missing, so there may be more floors, walls and roofs than these.")
               : Message();
}

} // namespace luxbench
