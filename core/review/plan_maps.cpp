#include "core/review/plan_maps.h"

#include "core/engine/exposure.h"
#include "core/scene/exposure_layers.h"
#include "core/scene/light_reach.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

bool actAlike(const ExposureLayers& a, const ExposureLayers& b)
{
    return std::ranges::equal(a, b, [](const ExposureLayer& first, const ExposureLayer& second) {
        return first.source == second.source && first.weight == second.weight;
    });
}

/// The first cell along one side that a sphere can touch, and the one past the last.
std::pair<int, int> cellsNear(const Vec3& fromCorner, double radiusCm, const Vec3& side, int count)
{
    const double length = side.norm();
    if (length == 0.0) {
        return {0, count};
    }
    const double middleCm = fromCorner.dot(side) / length;
    const auto cellAt = [&](double cm) { return std::clamp(cm / length * count, 0.0, 1.0 * count); };
    return {static_cast<int>(cellAt(middleCm - radiusCm)),
            static_cast<int>(std::ceil(cellAt(middleCm + radiusCm)))};
}

} // namespace

std::vector<double> ev100Map(const Scene& scene, const LuxMap& lux, const Ev100MapOptions& options,
                             const std::stop_token& stop)
{
    const Grid& grid = lux.grid;
    const ExposureStack stack(scene);
    std::vector<double> values;
    values.reserve(grid.cellCount());
    ExposureLayers previous;
    WhitePointRange range;
    Stops bias;
    for (int row = 0; row < grid.rows; ++row) {
        if (stop.stop_requested()) {
            return {};
        }
        for (int column = 0; column < grid.columns; ++column) {
            ExposureLayers layers = stack.layersAt(grid.pointAt(column, row) + options.eyeOffset);
            if (!actAlike(layers, previous)) {
                const ExposureSettings settings = blended(layers, scene.project).settings;
                range = whitePointRange(settings, scene.project);
                bias = options.includesCompensation ? settings.bias() : Stops();
                previous = std::move(layers);
            }
            const Nits whitePoint =
                adaptedWhitePoint(range, matteLuminance(Lux(lux.at(column, row)), middleGrey));
            values.push_back(ev100FromWhitePoint(whitePoint, scene.project).value() - bias.value());
        }
    }
    return values;
}

std::vector<double> overlapMap(const Scene& scene, const Grid& grid, const std::stop_token& stop)
{
    std::vector<double> counts(grid.cellCount());
    for (const LightReach& reach : reachesOf(scene)) {
        if (stop.stop_requested()) {
            return {};
        }
        const Vec3 fromCorner = reach.centre - grid.corner;
        const auto [firstColumn, endColumn] =
            cellsNear(fromCorner, reach.radiusCm, grid.across, grid.columns);
        const auto [firstRow, endRow] = cellsNear(fromCorner, reach.radiusCm, grid.along, grid.rows);
        for (int row = firstRow; row < endRow; ++row) {
            for (int column = firstColumn; column < endColumn; ++column) {
                counts[grid.indexOf(column, row)] += reach.holds(grid.pointAt(column, row)) ? 1.0 : 0.0;
            }
        }
    }
    return counts;
}

} // namespace luxbench
