#include "core/scene/edits.h"
#include "ui/viewport/lux_view.h"
#include "ui/widgets/labels.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace luxbench {

void LuxView::place(ActorKind kind, QPointF pixel)
{
    Vec3 location = projection().toWorld(pixel).array().round();
    if (projection().kind == ViewKind::Plan) {
        location.z() = mountingHeight(document_.scene()).value();
    }
    document_.edit(
        tr("Add %1").arg(toQString(classOf(kind).displayName)),
        [&](Scene& scene, ActorIds& selection) { selection = {placeActor(scene, kind, location)}; });
}

void LuxView::pick(const Handle& handle, bool extends)
{
    ActorIds ids = document_.selection();
    const bool wasSelected = std::ranges::find(ids, handle.actor) != ids.end();
    if (extends && wasSelected) {
        std::erase(ids, handle.actor);
    } else if (extends) {
        ids.push_back(handle.actor);
    } else if (!wasSelected) {
        ids = {handle.actor};
    }
    document_.select(std::move(ids));
}

void LuxView::selectWithin(const Drag& drag)
{
    const QRectF box = QRectF(drag.start, drag.last).normalized();
    ActorIds ids = drag.selection;
    for (const Actor& actor : document_.scene().actors) {
        if (isShownInViews(actor) && box.contains(projection().toPixel(actor.transform.location)) &&
            std::ranges::find(drag.selection, actor.id) == drag.selection.end()) {
            ids.push_back(actor.id);
        }
    }
    document_.select(std::move(ids));
}

void LuxView::mousePressEvent(QMouseEvent* event)
{
    const QPointF pixel = event->position();
    if (drag_ || !dataRect().contains(event->pos())) {
        return;
    }
    if (event->button() != Qt::LeftButton) {
        drag_ = Drag{.kind = Drag::Kind::Pan, .start = pixel, .last = pixel};
        return;
    }
    const bool extends = (event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) != 0;
    if (placing_) {
        place(*placing_, pixel);
        setPlacing(extends ? placing_ : std::nullopt);
        return;
    }
    const std::optional<Handle> handle =
        handleAt(pixel, document_.scene(), document_.selection(), projection());
    if (!handle) {
        drag_ = Drag{.kind = Drag::Kind::Select,
                     .start = pixel,
                     .last = pixel,
                     .selection = extends ? document_.selection() : ActorIds()};
        return;
    }
    if (handle->kind == Handle::Kind::Move) {
        pick(*handle, extends);
    }
    if (!extends || handle->kind != Handle::Kind::Move) {
        drag_ = Drag{Drag::Kind::Handle, pixel, pixel, *handle, document_.snapshot(), document_.selection()};
    }
}

void LuxView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF pixel = event->position();
    if (event->buttons() == Qt::NoButton) {
        drag_.reset(); // A dialog took the release.
    }
    if (!drag_) {
        const bool isOverHandle =
            handleAt(pixel, document_.scene(), document_.selection(), projection()).has_value();
        setCursor(placing_ ? Qt::CrossCursor : isOverHandle ? Qt::SizeAllCursor : Qt::ArrowCursor);
    } else if (drag_->gesture != noGesture || (pixel - drag_->start).manhattanLength() >= 3.0) {
        Drag& drag = *drag_;
        drag.gesture = drag.gesture == noGesture ? newGesture() : drag.gesture;
        if (drag.kind == Drag::Kind::Pan) {
            Projection panned = projection();
            panned.centre += panned.toWorld(drag.last) - panned.toWorld(pixel);
            staysFramed_ = false;
            follow(panned);
        } else if (drag.kind == Drag::Kind::Handle) {
            // From the scene at the start, so that a cone pushed along springs back and nothing drifts.
            document_.edit(
                actionOf(drag.handle),
                [&](Scene& scene) {
                    scene = *drag.before;
                    dragHandle(scene, drag.selection, drag.handle, pixel - drag.start, projection());
                },
                drag.gesture);
        }
        drag.last = pixel;
    }
    LuxMapPlot::mouseMoveEvent(event);
}

void LuxView::mouseReleaseEvent(QMouseEvent*)
{
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (drag && drag->kind == Drag::Kind::Select) {
        selectWithin(*drag);
    } else if (drag && drag->kind == Drag::Kind::Handle && drag->handle.kind == Handle::Kind::Move &&
               drag->gesture == noGesture) {
        document_.select({drag->handle.actor});
    }
    fitScale();
    redrawReadout();
}

void LuxView::wheelEvent(QWheelEvent* event)
{
    if (drag_) {
        return;
    }
    Projection zoomed = projection();
    zoomed.zoom(std::pow(0.9985, event->angleDelta().y()), event->position());
    staysFramed_ = false;
    follow(zoomed);
}

} // namespace luxbench
