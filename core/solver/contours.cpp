#include "core/solver/contours.h"

#include <array>
#include <cmath>

namespace luxbench {

std::vector<Lux> roundLevels(Lux least, Lux most)
{
    std::vector<Lux> levels;
    if (least <= Lux() || !std::isfinite(most.value())) {
        return levels;
    }
    constexpr double slack = 1.0 + 1e-9;
    for (auto decade = static_cast<int>(std::floor(std::log10(least.value())));
         std::pow(10.0, decade) <= most.value() * slack; ++decade) {
        for (const double digit : {1.0, 2.0, 5.0}) {
            const Lux level(digit * std::pow(10.0, decade));
            if (level * slack >= least && level <= most * slack) {
                levels.push_back(level);
            }
        }
    }
    return levels;
}

Contour contourOf(const LuxMap& map, Lux level)
{
    // Marching squares: join the places where the level crosses the sides of each square of four meters.
    constexpr std::array<std::array<int, 2>, 5> ring{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    Contour contour{level, {}};
    for (int row = 0; row + 1 < map.grid.rows; ++row) {
        for (int column = 0; column + 1 < map.grid.columns; ++column) {
            std::optional<Vec3> open;
            for (std::size_t side = 0; side < 4; ++side) {
                const auto [x0, y0] = ring[side];
                const auto [x1, y1] = ring[side + 1];
                const double from = map.at(column + x0, row + y0) - level.value();
                const double to = map.at(column + x1, row + y1) - level.value();
                if ((from < 0.0) == (to < 0.0)) {
                    continue;
                }
                const double t = from / (from - to);
                const Vec3 crossing = map.grid.pointAt(column + x0 + t * (x1 - x0), row + y0 + t * (y1 - y0));
                if (open) {
                    contour.segments.emplace_back(*open, crossing);
                }
                open = open ? std::nullopt : std::optional(crossing);
            }
        }
    }
    return contour;
}

} // namespace luxbench
