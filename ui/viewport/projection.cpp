#include "ui/viewport/projection.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

double withinZoomLimits(double centimetresPerPixel)
{
    return std::clamp(centimetresPerPixel, 0.01, 1e5);
}

} // namespace

QPointF Projection::toPixel(const Vec3& point) const
{
    // QPainter crawls along dashed lines that are millions of pixels long.
    constexpr double farthest = 1e5;
    const Vec3 offset = ((point - centre) / centimetresPerPixel).cwiseMax(-farthest).cwiseMin(farthest);
    return QRectF(area).center() + QPointF(offset.dot(right()), offset.dot(down()));
}

Vec3 Projection::toWorld(QPointF pixel) const
{
    const QPointF offset = (pixel - QRectF(area).center()) * centimetresPerPixel;
    return centre + offset.x() * right() + offset.y() * down();
}

Vec3 Projection::flattened(Vec3 vector) const
{
    vector[depthAxis()] = 0.0;
    return vector;
}

double Projection::snapped(double length) const
{
    const double step = std::max(gridStep.value(), 1.0);
    return step * std::round(length / step);
}

Vec3 Projection::snapped(const Vec3& point) const
{
    return {snapped(point.x()), snapped(point.y()), snapped(point.z())};
}

Vec3 Projection::snappedInView(QPointF pixel) const
{
    Vec3 point = snapped(toWorld(pixel));
    point[depthAxis()] = centre[depthAxis()];
    return point;
}

Grid Projection::grid(const Vec3& normal) const
{
    constexpr int pixelsPerCell = 3;
    const Vec3 across = right() * area.width() * centimetresPerPixel;
    const Vec3 along = Vec3::Unit(verticalAxis()) * area.height() * centimetresPerPixel;
    return {.corner = centre - (across + along) / 2.0,
            .across = across,
            .along = along,
            .columns = std::max(area.width() / pixelsPerCell, 2),
            .rows = std::max(area.height() / pixelsPerCell, 2),
            .normal = normal};
}

void Projection::frame(const Eigen::AlignedBox3d& bounds)
{
    constexpr double margin = 1.2;
    const Vec3 size = bounds.sizes().cwiseMax(200.0) * margin;
    centre += flattened(bounds.center() - centre);
    centimetresPerPixel = withinZoomLimits(std::max(size[horizontalAxis()] / std::max(area.width(), 1),
                                                    size[verticalAxis()] / std::max(area.height(), 1)));
}

void Projection::zoom(double factor, QPointF pixel)
{
    const Vec3 anchor = toWorld(pixel);
    centimetresPerPixel = withinZoomLimits(centimetresPerPixel * factor);
    centre += anchor - toWorld(pixel);
}

} // namespace luxbench
