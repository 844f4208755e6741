#include "ui/viewport/mode_gizmo.h"

#include "core/scene/edits/transforming.h"
#include "ui/viewport/strokes.h"
#include "ui/widgets/theme.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

bool hasModeGizmo(EditMode mode, const ActorIds& selection)
{
    return !selection.empty() && (mode == EditMode::Rotate || mode == EditMode::Scale);
}

} // namespace

std::optional<Handle> modeHandleAt(QPointF pixel, EditMode mode, const Scene& scene,
                                   const ActorIds& selection, const Projection& projection)
{
    if (!hasModeGizmo(mode, selection)) {
        return std::nullopt;
    }
    const QPointF out = pixel - projection.toPixel(pivotOf(scene, selection));
    const bool turns = mode == EditMode::Rotate;
    const double distance =
        turns ? std::hypot(out.x(), out.y()) : std::max(std::abs(out.x()), std::abs(out.y()));
    if (std::abs(distance - modeGizmoPixels) > 7.0) {
        return std::nullopt;
    }
    return Handle{turns ? Handle::Kind::Turn : Handle::Kind::Scale, pixel, selection.front()};
}

void paintModeGizmo(QPainter& painter, EditMode mode, const Scene& scene, const ActorIds& selection,
                    const Projection& projection)
{
    if (hasModeGizmo(mode, selection)) {
        const QPointF pivot = projection.toPixel(pivotOf(scene, selection));
        const QPointF corner(modeGizmoPixels, modeGizmoPixels);
        strokeWithHalo(painter,
                       mode == EditMode::Rotate ? circle(pivot, modeGizmoPixels)
                                                : QPolygonF(QRectF(pivot - corner, pivot + corner)),
                       theme::text, 2.5);
    }
}

void dragModeHandle(Scene& scene, const ActorIds& selection, const Handle& handle, QPointF shift,
                    const Projection& projection)
{
    const QPointF pivot = projection.toPixel(pivotOf(scene, selection));
    const QLineF from(pivot, handle.pixel);
    const QLineF to(pivot, handle.pixel + shift);
    if (handle.kind == Handle::Kind::Turn) {
        // Qt counts anticlockwise, and a turn about this axis takes right to down.
        const double step = std::max(projection.angleStep.value(), 0.1);
        turnActors(scene, selection, projection.towardViewer(),
                   Degrees(-step * std::round(from.angleTo(to) / step)));
    } else {
        constexpr double step = 0.05;
        scaleActors(scene, selection, step * std::max(std::round(to.length() / from.length() / step), 1.0));
    }
}

} // namespace luxbench
