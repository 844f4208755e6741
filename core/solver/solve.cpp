#include "core/solver/solve.h"

#include "core/solver/direct/direct_light.h"
#include "core/solver/gather/gather.h"

#include <cmath>

namespace luxbench {
namespace {

/// In units of a point light's unshadowed formula, which takes about half a nanosecond.
double costOf(const LightField& field, const Emitter& emitter)
{
    const double formula = emitter.profile ? 20.0 : emitter.kind == LightKind::Rect ? 10.0 : 2.0;
    return formula + (!isShadowed(field, emitter) ? 0.0 : field.geometry->hasMeshes() ? 100.0 : 30.0);
}

/// About what share of the grid lies within the light's radius, or in a batch with cells that do.
double shareReached(const Emitter& emitter, const Grid& grid)
{
    constexpr double batchesAcross = 4.0;
    const auto shareOf = [&emitter](const Vec3& side) {
        return std::min(2.0 * emitter.radius.value() / (side.norm() + 1.0) + 1.0 / batchesAcross, 1.0);
    };
    return isLocal(emitter.kind) ? shareOf(grid.across) * shareOf(grid.along) : 1.0;
}

} // namespace

std::optional<LuxMap> solveGrid(const LightField& field, const Grid& grid, const SolveOptions& options)
{
    std::optional<LuxMap> map = solveDirect(field, grid, options);
    return map && needsSampling(field) ? withGatheredLight(field, std::move(*map), options) : std::move(map);
}

std::vector<double> solveProbes(const LightField& field, std::span<const Probe> probes, int threads)
{
    const SolveOptions options{.threads = threads};
    std::vector<double> lux(probes.size());
    solveDirect(field, probes, options,
                [&lux](std::size_t probe, std::size_t, double more) { lux[probe] += more; });
    if (needsSampling(field)) {
        gatherAt(field, probes, lux, options, [&lux](std::size_t probe, const Eigen::VectorXd& gathered) {
            lux[probe] += gathered.sum();
        });
    }
    return lux;
}

std::optional<Contributions> solveContributions(const LightField& field, std::span<const Probe> probes,
                                                const SolveOptions& options)
{
    const Eigen::Index emitterCount = std::ssize(field.emitters);
    Contributions lux;
    lux.fromEmitters.setZero(std::ssize(probes), emitterCount);
    lux.fromSurfaces.setZero(std::ssize(probes));
    std::vector<double> direct(probes.size());
    solveDirect(field, probes, options, [&](std::size_t probe, std::size_t emitter, double more) {
        lux.fromEmitters(static_cast<Eigen::Index>(probe), static_cast<Eigen::Index>(emitter)) = more;
        direct[probe] += more;
    });
    if (needsSampling(field)) {
        gatherAt(field, probes, direct, options, [&](std::size_t probe, const Eigen::VectorXd& gathered) {
            const auto row = static_cast<Eigen::Index>(probe);
            lux.fromEmitters.row(row) += gathered.head(emitterCount).transpose();
            lux.fromSurfaces[row] = gathered[emitterCount];
        });
    }
    return options.stop.stop_requested() ? std::nullopt : std::optional(std::move(lux));
}

Grid coarsened(const Grid& grid, double mostCells)
{
    const double shrink = std::min(std::sqrt(mostCells / static_cast<double>(grid.cellCount())), 1.0);
    Grid coarse = grid;
    coarse.columns = static_cast<int>(std::ceil(grid.columns * shrink));
    coarse.rows = static_cast<int>(std::ceil(grid.rows * shrink));
    return coarse;
}

Grid previewOf(const Grid& grid, const LightField& field)
{
    constexpr double costPerFrame = 1.2e7;
    constexpr double leastCells = 1024.0;
    double costPerCell = 100.0;
    for (const std::size_t index : emittersReaching(field, field.emitters, boundsOf(grid, wholeOf(grid)))) {
        costPerCell += costOf(field, field.emitters[index]) * shareReached(field.emitters[index], grid);
    }
    // In steps of two, so that the grid stays the same while a light is dragged.
    return coarsened(grid,
                     std::max(std::exp2(std::floor(std::log2(costPerFrame / costPerCell))), leastCells));
}

} // namespace luxbench
