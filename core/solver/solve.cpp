#include "core/solver/solve.h"

#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <cmath>

namespace luxbench {
namespace {

constexpr int tileSide = 16;

template <class Body>
void forEachIndex(std::size_t count, int threads, const Body& body)
{
    const int cores = tbb::info::default_concurrency();
    tbb::task_arena(threads > 0 ? std::min(threads, cores) : cores).execute([&] {
        tbb::parallel_for(std::size_t{0}, count, body);
    });
}

bool canReach(const Emitter& emitter, const Eigen::AlignedBox3d& box)
{
    return !isLocal(emitter.kind) || box.exteriorDistance(emitter.position) < emitter.radius.value();
}

void solveTile(const LightField& field, LuxMap& map, int firstColumn, int firstRow)
{
    const Grid& grid = map.grid;
    const int endColumn = std::min(firstColumn + tileSide, grid.columns);
    const int endRow = std::min(firstRow + tileSide, grid.rows);
    Eigen::AlignedBox3d bounds;
    for (const int row : {firstRow, endRow - 1}) {
        bounds.extend(grid.pointAt(firstColumn, row)).extend(grid.pointAt(endColumn - 1, row));
    }
    for (const Emitter& emitter : field.emitters) {
        if (!canReach(emitter, bounds)) {
            continue;
        }
        for (int row = firstRow; row < endRow; ++row) {
            for (int column = firstColumn; column < endColumn; ++column) {
                map.lux[grid.indexOf(column, row)] +=
                    illuminance(emitter, grid.pointAt(column, row), grid.normal).value();
            }
        }
    }
}

} // namespace

std::optional<LuxMap> solveGrid(const LightField& field, const Grid& grid, const SolveOptions& options)
{
    LuxMap map{grid, std::vector<double>(grid.cellCount())};
    const int tilesAcross = (grid.columns + tileSide - 1) / tileSide;
    const int tileCount = tilesAcross * ((grid.rows + tileSide - 1) / tileSide);
    forEachIndex(static_cast<std::size_t>(tileCount), options.threads, [&](std::size_t index) {
        const int tile = static_cast<int>(index);
        if (!options.stop.stop_requested()) {
            solveTile(field, map, tile % tilesAcross * tileSide, tile / tilesAcross * tileSide);
        }
    });
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(map));
}

std::vector<double> solveProbes(const LightField& field, std::span<const Probe> probes, int threads)
{
    std::vector<double> lux(probes.size());
    forEachIndex(probes.size(), threads, [&](std::size_t index) {
        lux[index] = illuminance(field, probes[index].point, probes[index].normal).value();
    });
    return lux;
}

Grid previewOf(const Grid& grid, const LightField& field)
{
    constexpr double evaluationsPerFrame = 600'000.0;
    constexpr double leastCells = 1024.0;
    const double cells =
        std::max(evaluationsPerFrame / static_cast<double>(field.emitters.size() + 1), leastCells);
    const double shrink = std::min(std::sqrt(cells / static_cast<double>(grid.cellCount())), 1.0);
    Grid preview = grid;
    preview.columns = static_cast<int>(std::ceil(grid.columns * shrink));
    preview.rows = static_cast<int>(std::ceil(grid.rows * shrink));
    return preview;
}

} // namespace luxbench
