#pragma once

#include "core/metering/perspective.h"
#include "core/solver/sight.h"

#include <QLineF>
#include <QRectF>

namespace luxbench {

/// Between the world and the pixels of a widget that shows a view.
class Screen {
public:
    /// The view keeps its shape, in the middle of `space`.
    Screen(const View& view, const QRectF& space);

    [[nodiscard]] const QRectF& rect() const { return rect_; }
    [[nodiscard]] const Perspective& perspective() const { return perspective_; }

    [[nodiscard]] Ray rayThrough(QPointF pixel) const;
    /// Empty behind the eye.
    [[nodiscard]] std::optional<QPointF> pixelOf(const Vec3& point) const;
    /// Empty outside the picture too.
    [[nodiscard]] std::optional<QPointF> pixelInSight(const Vec3& point) const;
    /// The part that is ahead of the eye.
    [[nodiscard]] std::optional<QLineF> lineOf(Vec3 from, Vec3 to) const;
    [[nodiscard]] double centimetresPerPixelAt(const Vec3& point) const;

private:
    [[nodiscard]] QPointF project(const Vec3& point) const;

    Perspective perspective_;
    QRectF rect_;
};

} // namespace luxbench
