#include "ui/viewport/projection.h"

#include <algorithm>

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
