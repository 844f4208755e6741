#include "ui/viewport/lux_view.h"

#include "ui/viewport/scene_painter.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace luxbench {

LuxView::LuxView(Document& document) : document_(document)
{
    setAccessibleName(tr("Lux map"));
    connect(&document, &Document::changed, this, [this] { follow(projection()); });
    connect(&document, &Document::readingsChanged, this, &LuxView::fitScale);
    connect(&document, &Document::framingRequested, this, &LuxView::frameAll);
    connect(&solver_, &BackgroundSolver::solved, this, [this](const Solution& solution) {
        field_ = solution.field;
        // Not the maximum, which is wherever a light happens to touch the plane.
        std::vector<double> sorted = solution.map.lux;
        const auto bright = sorted.begin() + std::ssize(sorted) * 199 / 200;
        std::ranges::nth_element(sorted, bright);
        brightInView_ = Lux(*bright);
        setMap(solution.map);
        fitScale();
    });
}

void LuxView::setViewKind(ViewKind kind)
{
    Projection turned = projection();
    turned.kind = kind;
    chosenSection_.reset();
    setProjection(turned);
    frameAll();
}

void LuxView::setFacing(const Vec3& normal)
{
    facing_ = normal;
    follow(projection());
}

void LuxView::setSection(Centimetres depth)
{
    chosenSection_ = depth;
    follow(projection());
}

void LuxView::setScaleLocked(bool isLocked)
{
    isScaleLocked_ = isLocked;
    fitScale();
}

void LuxView::setPlacing(std::optional<ActorKind> kind)
{
    placing_ = kind;
    setCursor(kind ? Qt::CrossCursor : Qt::ArrowCursor);
    if (!kind) {
        Q_EMIT placingEnded();
    }
}

void LuxView::frameAll()
{
    const WorkPlane& plane = document_.scene().workPlane;
    Eigen::AlignedBox3d bounds(Vec3(plane.from.x(), plane.from.y(), plane.height.value()),
                               Vec3(plane.to.x(), plane.to.y(), plane.height.value()));
    for (const Actor& actor : document_.scene().actors) {
        if (actor.isLocalLight()) {
            bounds.extend(actor.transform.location);
        } else if (actor.volume() != nullptr && isShownInViews(actor) && actor.volume()->brush) {
            bounds.extend(boundsOf(transformed(*actor.volume()->brush, actor.transform)));
        }
    }
    Projection framed = projection();
    framed.frame(bounds);
    staysFramed_ = true;
    follow(framed);
}

void LuxView::frameSelection()
{
    Eigen::AlignedBox3d bounds;
    for (const Actor* actor : document_.selectedActors()) {
        const bool hasRadius = actor->isLocalLight();
        const Vec3 reach = Vec3::Constant(
            hasRadius ? std::clamp(actor->light()->attenuationRadius.value(), 50.0, 5000.0) : 300.0);
        if (isShownInViews(*actor)) {
            bounds.extend(actor->transform.location - reach).extend(actor->transform.location + reach);
        }
    }
    if (bounds.isEmpty()) {
        frameAll();
        return;
    }
    Projection framed = projection();
    framed.frame(bounds);
    staysFramed_ = false;
    follow(framed);
}

void LuxView::layoutChanged()
{
    Projection resized = projection();
    resized.area = dataRect();
    setProjection(resized);
    staysFramed_ ? frameAll() : follow(resized);
}

void LuxView::follow(Projection projection)
{
    const Scene& scene = document_.scene();
    const Eigen::Index depth = projection.depthAxis();
    Vec3 through = scene.workPlane.centre();
    if (projection.kind != ViewKind::Plan) {
        const Actor* first =
            document_.selection().empty() ? nullptr : scene.find(document_.selection().front());
        through = first != nullptr && first->light() != nullptr ? first->transform.location : through;
        through[depth] = chosenSection_.value_or(Centimetres(through[depth])).value();
    }
    projection.centre[depth] = through[depth];
    setProjection(projection);
    solver_.request(document_.snapshot(), projection.grid(facing_));
    Q_EMIT viewChanged();
}

void LuxView::fitScale()
{
    // A scale that moved during a drag would hide what the drag does.
    if (!isScaleLocked_ && !drag_) {
        // Headroom keeps even daylight from filling the view with the brightest colour, and lets an
        // elevation show the light above the plane.
        const LuxStatistics& plane = document_.statistics();
        const bool isPlan = projection().kind == ViewKind::Plan;
        const Lux top = std::max(plane.most * (isPlan ? 1.0 : 4.0), plane.least * 8.0);
        fitScaleTo(top > Lux() && (!isPlan || facing_ == Vec3::UnitZ()) ? top : brightInView_);
    }
}

void LuxView::paintMarks(QPainter& painter)
{
    const Scene& scene = document_.scene();
    std::vector<QPointF> marks;
    for (const Handle& handle : handlesOf(scene, document_.selection(), projection())) {
        marks.push_back(handle.pixel);
    }
    for (const Actor& actor : scene.actors) {
        if (scene.actors.size() <= mostIcons && isShownInViews(actor)) {
            marks.push_back(projection().toPixel(actor.transform.location));
        }
    }
    paintAnnotations(painter, marks);
    paintScene(painter, scene, document_.selection(), projection());
    if (scene.actors.empty()) {
        painter.setFont(font());
        painter.setPen(theme::muted);
        painter.drawText(
            dataRect(), Qt::AlignCenter,
            tr("Pick a light above and click to place it,\nor copy lights in Unreal and press Ctrl+V here."));
    }
}

QString LuxView::readoutAt(QPointF pixel) const
{
    const Vec3 point = projection().toWorld(pixel);
    const Lux lux = field_ ? illuminance(*field_, point, facing_) : Lux();
    QString text = tr("%1 lx\n%2, %3, %4")
                       .arg(readable(lux.value()))
                       .arg(qRound64(point.x()))
                       .arg(qRound64(point.y()))
                       .arg(qRound64(point.z()));
    if (placing_) {
        return tr("Click to place a %1").arg(toQString(classOf(*placing_).displayName)) + "\n" + text;
    }
    const std::optional<Handle> handle =
        drag_ ? std::nullopt : handleAt(pixel, document_.scene(), document_.selection(), projection());
    if (handle) {
        const bool isIcon = handle->kind == Handle::Kind::Move;
        return (isIcon ? toQString(document_.scene().find(handle->actor)->label) : actionOf(*handle)) + "\n" +
               text;
    }
    return text;
}

void LuxView::paintReadout(QPainter& painter)
{
    if (drag_ && drag_->kind == Drag::Kind::Select) {
        painter.setPen(QPen(theme::text, 1.0, Qt::DashLine));
        painter.setBrush(theme::withAlpha(theme::text, 20));
        painter.drawRect(QRectF(drag_->start, drag_->last));
    } else if (const std::optional<QPointF> pixel = hoverPoint()) {
        paintTag(painter, *pixel, readoutAt(*pixel), dataRect());
    }
}

} // namespace luxbench
