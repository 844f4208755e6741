#include "ui/camera/camera_canvas.h"

#include "core/base/numbers.h"
#include "core/scene/geometry/surfaces.h"
#include "ui/camera/overlay_painter.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/plot.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace luxbench {

CameraCanvas::CameraCanvas(Document& document) : document_(document)
{
    setObjectName("picture");
    setAccessibleName(tr("Camera picture"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(160, 90);
    flightTimer_.setInterval(16);
    connect(&flightTimer_, &QTimer::timeout, this,
            [this] { fly(std::min(static_cast<double>(sinceFlightStep_.restart()) / 1000.0, 0.1)); });
    connect(&document, &Document::changed, this, qOverload<>(&QWidget::update));
}

void CameraCanvas::showFrame(std::shared_ptr<const Frame> frame)
{
    frame_ = std::move(frame);
    update();
}

std::vector<Grip> CameraCanvas::grips() const
{
    return showsHelpers_ ? gripsOf(document_.scene(), document_.selection(), shownScreen(), *frame_->field)
                         : std::vector<Grip>();
}

std::vector<ActorIcon> CameraCanvas::icons() const
{
    return showsHelpers_ ? iconsOf(document_.scene(), document_.selection(), shownScreen(), *frame_->field)
                         : std::vector<ActorIcon>();
}

QString CameraCanvas::readoutAt(QPointF pixel) const
{
    const QRectF picture = shownScreen().rect();
    if (!picture.contains(pixel)) {
        return {};
    }
    const LinearImage& image = frame_->luminance;
    const auto indexAt = [](double share, int count) {
        return std::min(static_cast<int>(share * count), count - 1);
    };
    const Nits nits =
        luminanceOfPixel(image.at(indexAt((pixel.x() - picture.left()) / picture.width(), image.width),
                                  indexAt((pixel.y() - picture.top()) / picture.height(), image.height)));
    QStringList lines{tr("%1 cd/m²").arg(readable(nits.value()))};
    if (nits > Nits()) {
        lines << tr("EV100 %1, %2 stops from middle grey")
                     .arg(ev100OfLuminance(nits, document_.scene().project).value(), 0, 'f', 1)
                     .arg(toQString(formatSigned(stopsFromMiddleGrey(nits, frame_->exposure).value())));
    }
    if (const Actor* actor = document_.scene().find(
            actorAt(pixel, icons(), document_.scene(), shownScreen(), *frame_->field))) {
        lines << toQString(actor->label);
    }
    return lines.join('\n');
}

Eigen::AlignedBox3d CameraCanvas::selectionBounds() const
{
    Eigen::AlignedBox3d bounds;
    for (const Actor* actor : document_.selectedActors()) {
        bounds.extend(actor->transform.location);
        for (const Surface& surface : surfacesOf(*actor)) {
            bounds.extend(boundsOf(surface));
        }
    }
    return bounds;
}

Vec3 CameraCanvas::pointAhead() const
{
    const Ray sight{view_.location, forwardOf(view_.rotation)};
    const std::optional<SurfaceHit> hit = firstHit(*frame_->field, sight);
    return hit ? hit->point : Vec3(sight.origin + sight.direction * 500.0);
}

void CameraCanvas::frameSelection()
{
    const Eigen::AlignedBox3d bounds = selectionBounds();
    if (!frame_ || bounds.isEmpty()) {
        return;
    }
    const Centimetres radius(bounds.diagonal().norm() / 2.0);
    const Vec3 back = -forwardOf(view_.rotation);
    Centimetres distance = distanceThatFits(view_, std::max(radius, Centimetres(150.0)));
    // Stay in the room that it is in.
    if (const std::optional<SurfaceHit> wall =
            firstHit(*frame_->field, {bounds.center() + back * (radius.value() + 30.0), back})) {
        distance = std::min(distance, radius + wall->distance + Centimetres(20.0));
    }
    View view = view_;
    view.location = bounds.center() + back * distance.value();
    Q_EMIT moved(view, noGesture);
}

void CameraCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    if (!frame_) {
        return;
    }
    const Screen shown = shownScreen();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setFont(theme::smallFont());
    painter.drawImage(shown.rect(), frame_->image);
    painter.setClipRect(shown.rect());

    const std::vector<Grip> allGrips = grips();
    const std::optional<Grip> active = drag_    ? drag_->grip
                                       : hover_ ? gripAt(*hover_, allGrips)
                                                : std::nullopt;
    if (showsHelpers_) {
        paintOutlines(painter, document_.scene(), document_.selection(), shown, *frame_->field);
    }
    paintIcons(painter, icons(), document_.selection());
    paintGrips(painter, allGrips, active ? std::optional(active->kind) : std::nullopt);
    if (frame_->display.mode == DisplayMode::FalseColour) {
        paintLegend(painter, falseColourScaleOf(frame_->exposure), shown.rect());
    }
    if (frame_->progress < 1.0) {
        const QRectF bar(shown.rect().bottomLeft(), QSizeF(shown.rect().width() * frame_->progress, -2.0));
        painter.fillRect(bar.normalized(), theme::accent);
    }
    const QString tag = isRightHeld_ ? tr("W A S D Q E fly at %1 m/s; the wheel sets the speed")
                                           .arg(readable(flightCmPerSecond_ / centimetresPerMetre))
                        : hover_ && !drag_ && !active ? readoutAt(*hover_)
                                                      : QString();
    if (!tag.isEmpty()) {
        paintTag(painter, hover_ && !isRightHeld_ ? *hover_ : shown.rect().topLeft(), tag,
                 shown.rect().toRect());
    }
}

void CameraCanvas::resizeEvent(QResizeEvent*)
{
    Q_EMIT resized();
}

} // namespace luxbench
