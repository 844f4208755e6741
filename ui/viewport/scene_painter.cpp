#include "ui/viewport/scene_painter.h"

#include "core/base/text.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/lighting.h"
#include "ui/viewport/gizmo.h"
#include "ui/viewport/handles.h"
#include "ui/viewport/outline_painter.h"
#include "ui/viewport/strokes.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace luxbench {
namespace {

void paintWorkPlane(QPainter& painter, const WorkPlane& plane, const Projection& projection)
{
    const auto pixelOf = [&](const Vec2& corner) {
        return projection.toPixel({corner.x(), corner.y(), plane.height.value()});
    };
    const QRectF outline = QRectF(pixelOf(plane.from), pixelOf(plane.to)).normalized();
    strokeWithHalo(painter, outline, theme::withAlpha(theme::text, 170), 1.0);
    const QString caption = QCoreApplication::translate("LuxView", "work plane");
    const double halfWidth = painter.fontMetrics().horizontalAdvance(caption) / 2.0;
    paintCaption(painter, outline.bottomLeft() + QPointF(halfWidth + 10.0, 11.0), caption, theme::muted);
}

void paintArrow(QPainter& painter, const Gizmo& gizmo, bool isSelected)
{
    QLineF arrow(gizmo.centre(), gizmo.aimPoint());
    if (arrow.length() < 14.0) {
        return;
    }
    if (!isSelected) {
        arrow.setLength(std::min(arrow.length(), 26.0));
    }
    const auto barb = [&](double turn) {
        return arrow.p2() + QLineF::fromPolar(isSelected ? 13.0 : 6.0, arrow.angle() + 180.0 + turn).p2();
    };
    strokeWithHalo(painter, QList<QPointF>{arrow.p1(), arrow.p2(), barb(26.0), arrow.p2(), barb(-26.0)},
                   theme::accent, isSelected ? 1.6 : 1.2);
}

void paintSelectedShapes(QPainter& painter, const Gizmo& gizmo)
{
    const Emitter& emitter = gizmo.emitter();
    if (isLocal(emitter.kind) && gizmo.ringPixels() < 2e4) {
        strokeWithHalo(painter, circle(gizmo.centre(), gizmo.ringPixels()), theme::accent, 1.0, Qt::DashLine);
    }
    if (emitter.kind == LightKind::Spot) {
        const Degrees outer = emitter.cone.outer;
        strokeWithHalo(painter, gizmo.coneRim(outer), theme::accent, 1.4);
        strokeWithHalo(
            painter, QList<QPointF>{gizmo.coneEdge(outer, 1.0), gizmo.centre(), gizmo.coneEdge(outer, -1.0)},
            theme::accent, 1.0);
        strokeWithHalo(painter, gizmo.coneRim(emitter.cone.inner), theme::accent, 1.0, Qt::DotLine);
    }
}

void paintLightShapes(QPainter& painter, const Gizmo& gizmo, bool isSelected)
{
    if (isSelected) {
        paintSelectedShapes(painter, gizmo);
    }
    if (gizmo.emitter().kind == LightKind::Rect) {
        strokeWithHalo(painter, gizmo.panelOutline(), theme::accent, isSelected ? 2.0 : 1.2);
    } else if (gizmo.emitter().capsule.length > Centimetres()) {
        strokeWithHalo(painter, gizmo.tubeOutline(), theme::accent, 3.0);
    }
    if (gizmo.hasAim()) {
        paintArrow(painter, gizmo, isSelected);
    }
}

void paintIcon(QPainter& painter, const Actor& actor, QPointF at, bool isSelected,
               const ProjectSettings& project)
{
    painter.setPen(isSelected ? QPen(theme::accent, 2.0) : QPen(theme::line, 1.0));
    painter.setBrush(theme::well);
    painter.drawEllipse(at, 10.0, 10.0);
    const std::optional<Emitter> emitter = emitterOf(actor, project, nullptr);
    const bool isDark = actor.light() != nullptr && (!emitter || emitter->strength == 0.0);
    painter.setOpacity(isDark ? 0.35 : 1.0);
    theme::iconOf(actor.kind()).paint(&painter, QRect(at.toPoint() - QPoint(7, 7), QSize(14, 14)));
    painter.setOpacity(1.0);
}

void paintHandle(QPainter& painter, const Handle& handle)
{
    const bool isOfPlane = handle.actor == 0;
    const bool isHollow = handle.kind == Handle::Kind::InnerCone || handle.kind == Handle::Kind::Opening;
    painter.setPen(QPen(isHollow ? theme::accent : theme::well, 1.5));
    painter.setBrush(isOfPlane ? theme::text : isHollow ? theme::well : theme::accent);
    if (handle.kind == Handle::Kind::Aim || handle.kind == Handle::Kind::Waypoint) {
        painter.drawEllipse(handle.pixel, 5.0, 5.0);
    } else {
        const double half = isOfPlane ? 3.0 : 4.5;
        painter.drawRect(QRectF(handle.pixel - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    }
}

} // namespace

void paintContours(QPainter& painter, std::span<const Contour> contours, const Projection& projection,
                   std::span<const QPointF> keepClear)
{
    painter.setPen(QPen(theme::withAlpha(Qt::white, 75), 1.0, Qt::SolidLine, Qt::FlatCap));
    for (const Contour& contour : contours) {
        painter.drawLines(toPixels(contour.segments, projection));
    }
    // Each level is labelled once, near one spot but clear of the rest. In an elevation the lines bunch up
    // at the lamps, so that spot is at the bottom.
    const QRectF inside = QRectF(projection.area).adjusted(24, 12, -24, -24);
    const QPointF corner(inside.left() + 0.7 * inside.width(),
                         projection.kind == ViewKind::Plan ? inside.top() : inside.bottom());
    std::vector<QRectF> taken;
    taken.reserve(keepClear.size() + contours.size());
    for (const QPointF& point : keepClear) {
        taken.emplace_back(point - QPointF(28, 22), QSizeF(56, 44));
    }
    for (const Contour& contour : contours) {
        std::optional<QPointF> best;
        for (const auto& segment : contour.segments) {
            const QPointF at = projection.toPixel(segment.first);
            const bool isFree = inside.contains(at) && std::ranges::none_of(taken, [at](const QRectF& box) {
                                    return box.contains(at);
                                });
            if (isFree && (!best || QLineF(at, corner).length() < QLineF(*best, corner).length())) {
                best = at;
            }
        }
        if (best) {
            taken.push_back(paintCaption(painter, *best, readable(contour.level.value()), theme::text)
                                .adjusted(-20, -10, 20, 10));
        }
    }
}

void paintScene(QPainter& painter, const Scene& scene, const ActorIds& selection,
                const Projection& projection)
{
    paintWorkPlane(painter, scene.workPlane, projection);
    ActorIds selected = selection;
    std::ranges::sort(selected);
    std::vector<const Actor*> inSight;
    for (const Actor& actor : scene.actors) {
        const bool hasIcon = isShownInViews(actor) || (isPlaced(actor) && selected.size() <= mostGizmos &&
                                                       std::ranges::binary_search(selected, actor.id));
        if (hasIcon && projection.area.adjusted(-40, -40, 40, 40)
                           .contains(projection.toPixel(actor.transform.location).toPoint())) {
            inSight.push_back(&actor);
        }
    }
    const bool isCrowded = inSight.size() > mostIcons;
    const auto isSelected = [&selected](const Actor* actor) {
        return std::ranges::binary_search(selected, actor->id);
    };
    const auto hasGizmo = [&](const Actor* actor) {
        return selection.size() <= mostGizmos && isSelected(actor);
    };
    for (const Actor& actor : scene.actors) {
        if (actor.light() != nullptr &&
            (hasGizmo(&actor) || (!isCrowded && std::ranges::binary_search(inSight, &actor)))) {
            paintLightShapes(painter, Gizmo(actor, scene, projection), hasGizmo(&actor));
        } else if (actor.light() == nullptr &&
                   (actor.camera() == nullptr || !isCrowded || hasGizmo(&actor))) {
            paintOutline(painter, actor, isSelected(&actor), projection);
        }
    }
    std::ranges::sort(inSight, {},
                      [&](const Actor* actor) { return std::pair(isSelected(actor), actor->id); });
    for (const Actor* actor : inSight) {
        const QPointF at = projection.toPixel(actor->transform.location);
        if (isCrowded && !hasGizmo(actor)) {
            painter.fillRect(QRectF(at - QPointF(3, 3), QSizeF(6, 6)), theme::well);
            painter.fillRect(QRectF(at - QPointF(2, 2), QSizeF(4, 4)),
                             isSelected(actor) ? theme::text : theme::accent);
        } else {
            paintIcon(painter, *actor, at, isSelected(actor), scene.project);
        }
        if (hasGizmo(actor)) {
            paintCaption(painter, at - QPointF(0.0, 21.0), toQString(excerpt(actor->label)), theme::accent);
        }
    }
    for (const Handle& handle : handlesOf(scene, selection, projection)) {
        paintHandle(painter, handle);
    }
}

} // namespace luxbench
