#pragma once

#include "core/scene/actor.h"
#include "core/solver/grid.h"

// Where meters stand in the world. Each function needs an actor that is a meter.
namespace luxbench {

/// A path's corners, in the order of walking.
std::vector<Vec3> pathPoints(const Actor& path);

/// A line through points, measured along its length.
class Route {
public:
    /// There must be at least one point.
    explicit Route(const std::vector<Vec3>& points);

    [[nodiscard]] Centimetres length() const { return Centimetres(distancesCm_.back()); }
    [[nodiscard]] Vec3 pointAt(Centimetres distance) const;
    /// Of unit length; +X on a route that goes nowhere.
    [[nodiscard]] Vec3 headingAt(Centimetres distance) const;
    /// How far along it comes closest to `point`, as seen from above.
    [[nodiscard]] Centimetres nearestInPlan(const Vec3& point) const;

private:
    /// The index of the point that ends the leg.
    [[nodiscard]] std::size_t legAt(Centimetres distance) const;

    std::vector<Vec3> points_;
    std::vector<double> distancesCm_;
};

/// In cells of the zone's size, or larger ones where that would take more than 512 to a side.
Grid zoneGrid(const Actor& zone);

} // namespace luxbench
