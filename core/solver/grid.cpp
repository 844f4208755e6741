#include "core/solver/grid.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace luxbench {

Grid levelGrid(const Vec2& from, const Vec2& to, Centimetres height, int columns, int rows)
{
    return {.corner = {from.x(), from.y(), height.value()},
            .across = (to.x() - from.x()) * Vec3::UnitX(),
            .along = (to.y() - from.y()) * Vec3::UnitY(),
            .columns = columns,
            .rows = rows};
}

Grid gridOf(const WorkPlane& plane)
{
    const auto cellsIn = [&plane](double length) {
        return static_cast<int>(std::clamp(std::round(length / plane.cellSize.value()), 1.0, 512.0));
    };
    const Vec2 size = plane.to - plane.from;
    return levelGrid(plane.from, plane.to, plane.height, cellsIn(size.x()), cellsIn(size.y()));
}

std::vector<double> luxOnFloor(const LuxMap& map, const WorkPlane& plane)
{
    const FloorMap* floor = floorUnder(plane);
    std::vector<double> lux;
    for (int row = 0; floor != nullptr && row < map.grid.rows; ++row) {
        for (int column = 0; column < map.grid.columns; ++column) {
            if (floor->holds(map.grid.pointAt(column, row).head<2>())) {
                lux.push_back(map.at(column, row));
            }
        }
    }
    return lux.empty() ? map.lux : lux;
}

LuxStatistics statisticsOnFloor(const LuxMap& map, const WorkPlane& plane)
{
    return statisticsOf(luxOnFloor(map, plane));
}

Lux brightLevelOn(const LuxMap& map, const WorkPlane& plane)
{
    std::vector<double> lux = luxOnFloor(map, plane);
    const Lux most = statisticsOf(lux).most;
    std::erase(lux, 0.0);
    if (floorUnder(plane) == nullptr || lux.empty()) {
        return most;
    }
    constexpr double headroom = 4.0;
    const auto bright = lux.begin() + std::ssize(lux) * 9 / 10;
    std::ranges::nth_element(lux, bright);
    return std::min(most, Lux(headroom * *bright));
}

LuxStatistics statisticsOf(std::span<const double> lux)
{
    if (lux.empty()) {
        return {};
    }
    const auto [least, most] = std::ranges::minmax(lux);
    return {Lux(std::accumulate(lux.begin(), lux.end(), 0.0) / static_cast<double>(lux.size())), Lux(least),
            Lux(most)};
}

} // namespace luxbench
