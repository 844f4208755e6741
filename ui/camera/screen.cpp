#include "ui/camera/screen.h"

namespace luxbench {
namespace {

constexpr Centimetres leastDepth(10.0);

} // namespace

Screen::Screen(const View& view, const QRectF& space)
    : perspective_(view),
      rect_(QPointF(), QSizeF(view.aspectRatio, 1.0).scaled(space.size(), Qt::KeepAspectRatio).toSize())
{
    rect_.moveTopLeft((space.center() - rect_.center()).toPoint());
}

Ray Screen::rayThrough(QPointF pixel) const
{
    const QPointF within = pixel - rect_.topLeft();
    return {perspective_.eye(),
            perspective_.directionThrough(within.x() / rect_.width(), within.y() / rect_.height())};
}

QPointF Screen::project(const Vec3& point) const
{
    const Vec2 place = perspective_.project(point);
    return rect_.topLeft() + QPointF(place.x() * rect_.width(), place.y() * rect_.height());
}

std::optional<QPointF> Screen::pixelOf(const Vec3& point) const
{
    return perspective_.depthOf(point) >= leastDepth ? std::optional(project(point)) : std::nullopt;
}

std::optional<QPointF> Screen::pixelInSight(const Vec3& point) const
{
    const std::optional<QPointF> pixel = pixelOf(point);
    return pixel && rect_.contains(*pixel) ? pixel : std::nullopt;
}

std::optional<QLineF> Screen::lineOf(Vec3 from, Vec3 to) const
{
    if (perspective_.depthOf(from) < perspective_.depthOf(to)) {
        from.swap(to);
    }
    const Centimetres further = perspective_.depthOf(from);
    const Centimetres closer = perspective_.depthOf(to);
    if (further <= leastDepth) {
        return std::nullopt;
    }
    if (closer < leastDepth) {
        to = from + (to - from) * ((further - leastDepth) / (further - closer));
    }
    return QLineF(project(from), project(to));
}

double Screen::centimetresPerPixelAt(const Vec3& point) const
{
    return perspective_.frameWidthAt(perspective_.depthOf(point)).value() / rect_.width();
}

} // namespace luxbench
