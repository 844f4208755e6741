#include "core/metering/meter_places.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

std::vector<Vec3> pathPoints(const Actor& path)
{
    std::vector<Vec3> points;
    for (const Vec3& waypoint : path.meter()->waypoints) {
        points.push_back(transformPoint(path.transform, waypoint));
    }
    if (points.empty()) {
        points.push_back(path.transform.location);
    }
    return points;
}

Route::Route(const std::vector<Vec3>& points) : points_{points.front()}, distancesCm_{0.0}
{
    for (const Vec3& point : points) {
        if (const double distance = distancesCm_.back() + (point - points_.back()).norm();
            distance > distancesCm_.back()) {
            distancesCm_.push_back(distance);
            points_.push_back(point);
        }
    }
}

std::size_t Route::legAt(Centimetres distance) const
{
    const auto end = std::upper_bound(distancesCm_.begin() + 1, distancesCm_.end() - 1, distance.value());
    return static_cast<std::size_t>(end - distancesCm_.begin());
}

Vec3 Route::pointAt(Centimetres distance) const
{
    if (points_.size() == 1) {
        return points_.front();
    }
    const std::size_t start = legAt(distance) - 1;
    return points_[start] + headingAt(distance) * (distance.value() - distancesCm_[start]);
}

Vec3 Route::headingAt(Centimetres distance) const
{
    if (points_.size() == 1) {
        return Vec3::UnitX();
    }
    const std::size_t end = legAt(distance);
    return (points_[end] - points_[end - 1]).normalized();
}

Centimetres Route::nearestInPlan(const Vec3& point) const
{
    double nearestCm = 0.0;
    double leastGap = HUGE_VAL;
    for (std::size_t end = 1; end < points_.size(); ++end) {
        const Vec2 leg = (points_[end] - points_[end - 1]).head<2>();
        const Vec2 offset = (point - points_[end - 1]).head<2>();
        const double share = leg.isZero() ? 0.0 : saturate(offset.dot(leg) / leg.squaredNorm());
        if (const double gap = (offset - leg * share).squaredNorm(); gap < leastGap) {
            leastGap = gap;
            nearestCm = std::lerp(distancesCm_[end - 1], distancesCm_[end], share);
        }
    }
    return Centimetres(nearestCm);
}

Grid zoneGrid(const Actor& zone)
{
    const Meter& meter = *zone.meter();
    const Vec2 size(std::abs(meter.length.value() * zone.transform.scale.x()),
                    std::abs(meter.width.value() * zone.transform.scale.y()));
    Grid grid = gridOf({.from = size / -2.0, .to = size / 2.0, .cellSize = meter.cellSize});
    const Matrix3 axes = axesOf(zone.transform.rotation);
    grid.corner = zone.transform.location + axes * grid.corner;
    grid.across = axes * grid.across;
    grid.along = axes * grid.along;
    grid.normal = axes.col(2);
    return grid;
}

} // namespace luxbench
