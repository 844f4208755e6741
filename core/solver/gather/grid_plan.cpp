#include "core/solver/gather/grid_plan.h"

#include "core/base/maths.h"
#include "core/solver/rays/scene_geometry.h"

namespace luxbench {
namespace {

constexpr double wantedGridNoise = 0.007;
constexpr double mostRadiusInCells = 48.0;
/// Cells share paths over this share of the usual distance to a surface.
constexpr double sharingReach = 0.5;

} // namespace

Estimate estimateAt(PathTracer& tracer, const Probe& start, std::uint64_t seed, std::uint64_t firstPath,
                    std::uint64_t paths, std::vector<double>* distances)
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

GridPlan planFor(const PathLights& lights, const LuxMap& direct, double effort)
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
    // A preview trades detail for calm.
    const double reach = sharingReach * usualDistance * std::clamp(std::pow(effort, -1.0 / 6.0), 1.0, 3.0);
    const Vec2 cellSize(grid.across.norm() / grid.columns, grid.along.norm() / grid.rows);
    const Vec2 radius = (reach * cellSize.cwiseMax(1e-6).cwiseInverse()).cwiseMin(mostRadiusInCells);
    // A fit of radius r averages as well as 0.8 r equal weights.
    const double sharers = (0.8 * radius.cwiseMin(Vec2(grid.columns, grid.rows) / 2.0)).cwiseMax(1.0).prod();
    const double pathVariance =
        litCount > 0.0 ? relativeVariance / litCount * static_cast<double>(pilotPaths) : 1.0;
    return {std::clamp(pathVariance / square(wantedGridNoise), 1024.0, 65'536.0) / sharers, radius};
}

} // namespace luxbench
