// Gathered light changes slowly, so a grid's cells trace few paths each and share them with the neighbours
// that they can see.
#include "core/base/maths.h"
#include "core/solver/direct/batch.h"
#include "core/solver/gather/gather.h"
#include "core/solver/gather/path_tracer.h"
#include "core/solver/gather/smoothing.h"
#include "core/solver/parallel.h"

namespace luxbench {
namespace {

constexpr double wantedNoise = 0.006;
constexpr double leastPathsForGrid = 1e5;
constexpr double mostPathsForGrid = 4e6;
constexpr double mostRadiusInCells = 32.0;
/// Cells share paths over this share of the usual distance to a surface.
constexpr double sharingReach = 0.3;

struct Plan {
    std::uint64_t pathsPerCell = 0;
    Vec2 radiusInCells = Vec2::Zero(); ///< Along a row, and along a column.
};

struct Cell {
    Vec3 start;
    Estimate gathered;
};

Estimate estimateAt(PathTracer& tracer, const Probe& start, std::uint64_t seed, std::uint64_t firstPath,
                    std::uint64_t paths, std::vector<double>* distances = nullptr)
{
    double sum = 0.0;
    double squares = 0.0;
    for (std::uint64_t index = firstPath; index < firstPath + paths; ++index) {
        const double lux = totalOf(tracer.trace(start, {seed, index}));
        sum += lux;
        squares += square(lux);
        if (const std::optional<double> distance = tracer.firstDistance(); distance && distances != nullptr) {
            distances->push_back(*distance);
        }
    }
    const auto count = static_cast<double>(paths);
    return {sum / count, std::max(squares - square(sum) / count, 0.0) / (count * (count - 1.0))};
}

/// From a few paths at a few cells: how far off the surfaces are, and how noisy one path is.
Plan planFor(const PathLights& lights, const LuxMap& direct, double effort)
{
    const Grid& grid = direct.grid;
    const auto pilotPaths = static_cast<std::uint64_t>(std::clamp(128.0 * std::sqrt(effort), 4.0, 128.0));
    constexpr std::uint64_t pilotCells = 64;
    std::vector<double> distances;
    double relativeVariance = 0.0;
    double litCount = 0.0;
    for (std::uint64_t index = 0; index < pilotCells; ++index) {
        const Vec2 place = Sample(0, index).pairAt(0);
        const auto column = static_cast<int>(place.x() * grid.columns);
        const auto row = static_cast<int>(place.y() * grid.rows);
        const Vec3 start = lights.field.geometry->startFor(grid.pointAt(column, row), grid.normal);
        PathTracer tracer(lights, start);
        const Estimate estimate =
            estimateAt(tracer, {start, grid.normal}, scrambled(index), 0, pilotPaths, &distances);
        if (estimate.lux > 0.0) {
            relativeVariance += estimate.variance / square(estimate.lux + direct.at(column, row));
            ++litCount;
        }
    }
    double usualDistance = lights.field.geometry->bounds().sizes().norm();
    if (!distances.empty()) {
        const auto middle = distances.begin() + std::ssize(distances) / 2;
        std::ranges::nth_element(distances, middle);
        usualDistance = *middle;
    }
    const Vec2 cellSize(grid.across.norm() / grid.columns, grid.along.norm() / grid.rows);
    const Vec2 radius =
        (sharingReach * usualDistance * cellSize.cwiseMax(1e-6).cwiseInverse()).cwiseMin(mostRadiusInCells);
    // A parabola of radius r averages as well as 5r/3 equal weights.
    const double sharers = (radius * 5.0 / 3.0).cwiseMin(Vec2(grid.columns, grid.rows)).cwiseMax(1.0).prod();
    const double pathVariance =
        litCount > 0.0 ? relativeVariance / litCount * static_cast<double>(pilotPaths) : 1.0;
    const double wanted = std::clamp(pathVariance / square(wantedNoise), 1024.0, 65'536.0) / sharers;
    const auto cells = static_cast<double>(grid.cellCount());
    const double paths = std::clamp(wanted * cells, leastPathsForGrid, mostPathsForGrid) * effort;
    return {static_cast<std::uint64_t>(std::max(paths / cells, 2.0)), radius};
}

/// Smooths `count` cells, `stride` apart, in runs that no surface cuts.
void smoothLine(const RayTracer& tracer, std::span<Cell> cells, std::size_t stride, std::size_t count,
                double radius)
{
    std::vector<Estimate> run;
    for (std::size_t index = 0; index < count; ++index) {
        const Cell& cell = cells[index * stride];
        run.push_back(cell.gathered);
        if (index + 1 < count) {
            const Vec3 travel = cells[(index + 1) * stride].start - cell.start;
            if (!tracer.isBlocked(cell.start, travel.normalized(), everySurface, 0.0, travel.norm())) {
                continue;
            }
        }
        std::size_t at = index + 1 - run.size();
        for (const Estimate& estimate : smoothed(run, radius)) {
            cells[at++ * stride].gathered = estimate;
        }
        run.clear();
    }
}

} // namespace

std::optional<LuxMap> withGatheredLight(const LightField& field, LuxMap direct, const SolveOptions& options)
{
    const Grid& grid = direct.grid;
    const SceneGeometry& geometry = *field.geometry;
    const PathLights lights(field);
    const Plan plan = planFor(lights, direct, options.effort);
    const auto columns = static_cast<std::size_t>(grid.columns);
    const auto rows = static_cast<std::size_t>(grid.rows);
    const auto forEachUntilStopped = [&options](std::size_t count, const auto& body) {
        forEachIndex(count, options.threads, [&](std::size_t index) {
            if (!options.stop.stop_requested()) {
                body(index);
            }
        });
    };

    std::vector<Cell> cells(grid.cellCount());
    const std::vector<Tile> tiles = wholeOf(grid).splitInto(plan.pathsPerCell > 256 ? 1 : 4);
    forEachUntilStopped(tiles.size(), [&](std::size_t index) {
        PathTracer tracer(lights, boundsOf(grid, tiles[index]).center());
        // A tile's cells take turns along one sequence, so their errors cancel when they are smoothed.
        tiles[index].forEachCell(grid, [&](std::size_t turn, std::size_t cell) {
            const std::size_t row = cell / columns;
            const Vec3 point = grid.pointAt(static_cast<double>(cell % columns), static_cast<double>(row));
            const Vec3 start = geometry.startFor(point, grid.normal);
            cells[cell] = {start, estimateAt(tracer, {start, grid.normal}, scrambled(index),
                                             turn * plan.pathsPerCell, plan.pathsPerCell)};
        });
    });
    forEachUntilStopped(rows, [&](std::size_t row) {
        smoothLine(geometry.tracer(), std::span(cells).subspan(row * columns), 1, columns,
                   plan.radiusInCells.x());
    });
    forEachUntilStopped(columns, [&](std::size_t column) {
        smoothLine(geometry.tracer(), std::span(cells).subspan(column), columns, rows,
                   plan.radiusInCells.y());
    });
    if (options.stop.stop_requested()) {
        return std::nullopt;
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        direct.lux[cell] += std::max(cells[cell].gathered.lux, 0.0);
    }
    return direct;
}

} // namespace luxbench
