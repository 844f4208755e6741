#include "ui/viewport/lux_view.h"

#include "core/review/plan_maps.h"
#include "core/scene/exposure_stack.h"
#include "core/scene/extent.h"
#include "ui/viewport/mode_bar.h"
#include "ui/viewport/scene_painter.h"
#include "ui/viewport/strokes.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace luxbench {

LuxView::LuxView(Document& document) : document_(document), modes_(new ModeBar(this))
{
    setAccessibleName(tr("Lux map"));
    connect(&document, &Document::changed, this, [this] { follow(projection()); });
    connect(&document, &Document::readingsChanged, this, &LuxView::fitScale);
    connect(&document, &Document::framingRequested, this, &LuxView::frameAll);
    connect(&solver_, &BackgroundSolver::solved, this, &LuxView::showSolution);
    connect(&meterMarks_, &MeterMarks::changed, this, &LuxView::redraw);
    connect(modes_, &ModeBar::changed, this, [this] { follow(projection()); });
    setAcceptDrops(true);
    setFocusPolicy(Qt::StrongFocus);
}

void LuxView::showSolution(const Solution& solution)
{
    field_ = solution.field;
    lux_ = solution.map;
    followMeters();
    if (quantity() != MapQuantity::Lux) {
        mapOtherQuantity();
        return;
    }
    // Not the maximum, which is wherever a light happens to touch the plane.
    std::vector<double> sorted = lux_.lux;
    const auto bright = sorted.begin() + std::ssize(sorted) * 199 / 200;
    std::ranges::nth_element(sorted, bright);
    brightInView_ = Lux(*bright);
    setMap(lux_);
    fitScale();
}

void LuxView::followMeters()
{
    meterMarks_.follow(field_, document_.scene(), document_.selection(), projection());
}

void LuxView::showQuantity(MapQuantity quantity)
{
    otherQuantity_.cancel();
    setQuantity(quantity);
    if (field_) {
        showSolution({field_, lux_});
    }
}

void LuxView::mapOtherQuantity()
{
    if (quantity() == MapQuantity::Lux || lux_.lux.empty()) {
        return;
    }
    const Vec3 toEye(0.0, 0.0, projection().kind == ViewKind::Plan ? headHeightCm : 0.0);
    otherQuantity_.start([this, scene = document_.litSnapshot(), lux = lux_, toEye,
                          isExposure = quantity() == MapQuantity::Ev100](const std::stop_token& stop,
                                                                         const BackgroundTask::Post& post) {
        const LuxMap map{lux.grid, isExposure ? ev100Map(*scene, lux, {toEye}, stop)
                                              : overlapMap(*scene, lux.grid, stop)};
        post([this, map] { setMap(map); });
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
    setTool(kind ? std::optional(toolFor(*kind)) : std::nullopt);
}

void LuxView::setTool(std::optional<Tool> tool)
{
    tool_ = std::move(tool);
    drag_.reset();
    setCursor(tool_ ? Qt::CrossCursor : Qt::ArrowCursor);
    redrawReadout();
    if (!tool_) {
        Q_EMIT placingEnded();
    }
}

void LuxView::frameAll()
{
    const WorkPlane& plane = document_.scene().workPlane;
    Eigen::AlignedBox3d bounds(Vec3(plane.from.x(), plane.from.y(), plane.height.value()),
                               Vec3(plane.to.x(), plane.to.y(), plane.height.value()));
    Eigen::AlignedBox3d shapes;
    for (const Actor& actor : document_.scene().actors) {
        if (isPlaced(actor) && (actor.light() == nullptr || actor.isLocalLight())) {
            (actor.shape() != nullptr ? shapes : bounds).extend(boundsOf(actor));
        }
    }
    // A level's ground or sky dome would shrink its lights to a dot.
    const Vec3 reach = Vec3::Constant(bounds.sizes().maxCoeff() / 2.0);
    if (!shapes.isEmpty() &&
        Eigen::AlignedBox3d(bounds.min() - reach, bounds.max() + reach).contains(shapes)) {
        bounds.extend(shapes);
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
        if (const Eigen::AlignedBox3d own = boundsOf(*actor); !own.sizes().isZero()) {
            bounds.extend(own);
        } else if (isPlaced(*actor)) {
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
    modes_->adjustSize();
    modes_->move(dataRect().right() - modes_->width() - 3, dataRect().top() + 4);
    staysFramed_ ? frameAll() : follow(resized);
}

void LuxView::showEvent(QShowEvent*)
{
    follow(projection());
}

void LuxView::follow(Projection projection)
{
    const Scene& scene = document_.scene();
    const Eigen::Index depth = projection.depthAxis();
    Vec3 through = scene.workPlane.centre();
    if (projection.kind != ViewKind::Plan) {
        const Actor* first =
            document_.selection().empty() ? nullptr : scene.find(document_.selection().front());
        through = first != nullptr && isPlaced(*first) ? first->transform.location : through;
        through[depth] = chosenSection_.value_or(Centimetres(through[depth])).value();
    }
    projection.centre[depth] = through[depth];
    projection.gridStep = modes_->gridStep();
    projection.angleStep = modes_->angleStep();
    setProjection(projection);
    // The camera's picture needs the cores while it takes this view's place.
    if (isVisible()) {
        sections_.follow(scene, projection);
        solver_.request(document_.litSnapshot(), projection.grid(facing_));
        followMeters();
        mapOtherQuantity();
    }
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
        if (marks.size() <= mostIcons && isShownInViews(actor)) {
            marks.push_back(projection().toPixel(actor.transform.location));
        }
    }
    const QRect bar = modes_->geometry();
    for (int x = bar.left(); x <= bar.right(); x += 40) {
        marks.emplace_back(x, bar.center().y());
    }
    ActorIds selected = document_.selection();
    std::ranges::sort(selected);
    sections_.paint(painter, selected, projection());
    paintAnnotations(painter, marks);
    if (document_.litSnapshot() != document_.snapshot()) {
        paintCaption(painter, QPointF(dataRect().center().x(), dataRect().top() + 14),
                     tr("Solo: only the selected lights"), theme::accent);
    }
    if (modes_->hidesHelpers()) {
        return;
    }
    meterMarks_.paint(painter, scene, projection());
    paintScene(painter, scene, document_.selection(), projection());
    paintModeGizmo(painter, modes_->mode(), scene, document_.selection(), projection());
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
    // The map is only as fine as its cells, so the formula is asked wherever it answers at once.
    const bool isExact = quantity() == MapQuantity::Lux && field_ && !needsSampling(*field_);
    const double value =
        isExact ? illuminance(*field_, point, facing_).value() : valueAt(point).value_or(0.0);
    const QString reading = quantity() == MapQuantity::Lux     ? tr("%1 lx")
                            : quantity() == MapQuantity::Ev100 ? tr("EV100 %1")
                                                               : tr("lights that reach here: %1");
    QString text = QString("%1\n%2, %3, %4")
                       .arg(reading.arg(readable(value)))
                       .arg(qRound64(point.x()))
                       .arg(qRound64(point.y()))
                       .arg(qRound64(point.z()));
    if (tool_) {
        return tool_->hint + "\n" + text;
    }
    const std::optional<Handle> handle = drag_ ? std::nullopt : handleUnder(pixel);
    if (handle) {
        const bool isIcon = handle->kind == Handle::Kind::Move;
        return (isIcon ? toQString(document_.scene().find(handle->actor)->label) : actionOf(*handle)) + "\n" +
               text;
    }
    return text;
}

void LuxView::paintSketch(QPainter& painter, const Drag& drag, const Tool& tool) const
{
    const Vec3 from = projection().snappedInView(drag.start);
    const Vec3 to = projection().snappedInView(drag.last);
    const QLineF line(projection().toPixel(from), projection().toPixel(to));
    const Vec3 size = (to - from).cwiseAbs();
    const bool isLine = tool.sketch == Tool::Sketch::Line;
    strokeWithHalo(painter,
                   isLine ? QPolygonF({line.p1(), line.p2()}) : QPolygonF(QRectF(line.p1(), line.p2())),
                   theme::accent, 1.5);
    paintTag(painter, drag.last,
             isLine ? tr("%1 cm").arg(readable(size.norm()))
                    : tr("%1 × %2 cm")
                          .arg(readable(size[projection().horizontalAxis()]),
                               readable(size[projection().verticalAxis()])),
             dataRect());
}

void LuxView::paintReadout(QPainter& painter)
{
    if (drag_ && drag_->kind == Drag::Kind::Select) {
        painter.setPen(QPen(theme::text, 1.0, Qt::DashLine));
        painter.setBrush(theme::withAlpha(theme::text, 20));
        painter.drawRect(QRectF(drag_->start, drag_->last));
    } else if (drag_ && drag_->kind == Drag::Kind::Draw && tool_) {
        paintSketch(painter, *drag_, *tool_);
    } else if (const std::optional<QPointF> pixel = hoverPoint()) {
        paintTag(painter, *pixel, readoutAt(*pixel), dataRect());
    }
}

} // namespace luxbench
