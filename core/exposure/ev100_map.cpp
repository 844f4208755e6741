#include "core/exposure/ev100_map.h"

#include "core/engine/exposure.h"
#include "core/exposure/exposure_layers.h"

#include <algorithm>

namespace luxbench {
namespace {

bool actAlike(const ExposureLayers& a, const ExposureLayers& b)
{
    return std::ranges::equal(a, b, [](const ExposureLayer& first, const ExposureLayer& second) {
        return first.source == second.source && first.weight == second.weight;
    });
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
    ExposureSettings settings;
    for (int row = 0; row < grid.rows; ++row) {
        if (stop.stop_requested()) {
            return {};
        }
        for (int column = 0; column < grid.columns; ++column) {
            ExposureLayers layers = stack.layersAt(grid.pointAt(column, row) + options.eyeOffset);
            if (!actAlike(layers, previous)) {
                settings = blended(layers, scene.project).settings;
                range = whitePointRange(settings, scene.project);
                previous = std::move(layers);
            }
            const Nits card = matteLuminance(Lux(lux.at(column, row)), middleGrey);
            const Nits whitePoint = adaptedWhitePoint(range, card);
            const Stops bias = options.includesCompensation ? biasAt(card, settings, scene.project) : Stops();
            values.push_back(ev100FromWhitePoint(whitePoint, scene.project).value() - bias.value());
        }
    }
    return values;
}

} // namespace luxbench
