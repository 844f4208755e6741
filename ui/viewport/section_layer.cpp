#include "ui/viewport/section_layer.h"

#include "ui/viewport/strokes.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace luxbench {
namespace {

struct Placed {
    std::vector<Surface> surfaces;
    std::vector<Eigen::AlignedBox3d> bounds;
};

struct InView {
    std::size_t index = 0;
    std::shared_ptr<const SurfaceSection> section;
    bool isStandIn = false;
};

/// Just off the plane, so that a floor is not cut, and what stands on it is.
Centimetres cutDepthOf(const SectionLayer::Request& request)
{
    constexpr double clearanceCm = 0.5;
    const Projection& projection = request.projection;
    return request.storey ? request.storey->height
                          : Centimetres(projection.centre[projection.depthAxis()] + clearanceCm);
}

bool isLeftOut(const SectionLayer::Request& request, ActorId actor, const Eigen::AlignedBox3d& bounds)
{
    const bool isOffStorey = request.storey && (bounds.max().z() < request.storey->lowest.value() ||
                                                bounds.min().z() > request.storey->height.value());
    return std::ranges::binary_search(request.hidden, actor) ||
           (isOffStorey && !std::ranges::binary_search(request.selected, actor));
}

QRectF pixelsOf(const Eigen::AlignedBox3d& bounds, const Projection& projection)
{
    return QRectF(projection.toPixel(bounds.min()), projection.toPixel(bounds.max())).normalized();
}

/// With the margin in which a click still picks.
QRectF withinReach(const QRectF& pixels)
{
    constexpr double margin = 5.0;
    return pixels.adjusted(-margin, -margin, margin, margin);
}

/// A rectangle, for a mesh that is too small on the screen to be worth cutting.
std::shared_ptr<const SurfaceSection> standInFor(ActorId actor, const Eigen::AlignedBox3d& bounds,
                                                 const Projection& projection)
{
    const Vec3 across = projection.right() * bounds.sizes()[projection.horizontalAxis()];
    return std::make_shared<const SurfaceSection>(
        SurfaceSection{actor, {bounds.min(), bounds.min() + across, bounds.max(), bounds.max() - across}});
}

double pixelsToSection(const SurfaceSection& section, QPointF pixel, const Projection& projection)
{
    if (toPixels(section.solid, projection).containsPoint(pixel, Qt::OddEvenFill)) {
        return 0.0;
    }
    double distance = std::numeric_limits<double>::infinity();
    for (const QLineF& edge : toPixels(section.cut, projection)) {
        distance = std::min(distance, distanceTo(edge, pixel));
    }
    const QPolygonF outline = closed(toPixels(section.outline, projection));
    for (qsizetype corner = 1; section.cut.empty() && corner < outline.size(); ++corner) {
        distance = std::min(distance, distanceTo({outline[corner - 1], outline[corner]}, pixel));
    }
    return distance;
}

} // namespace

struct SectionLayer::Drawing {
    Request request;
    std::shared_ptr<const Placed> placed;
    std::vector<InView> inView; ///< By rising index.
    QImage picture;             ///< Of the request's area; null where the lines are few.

    Drawing(Request wanted, const Drawing* last, const std::stop_token& stop);

    /// Null if it has not been cut, or not as `other` needs it.
    [[nodiscard]] std::shared_ptr<const SurfaceSection> sectionFor(const Drawing& other,
                                                                   std::size_t index) const;
    [[nodiscard]] std::size_t lineCount() const;
    void paintLines(QPainter& painter, const Projection& projection, const std::stop_token& stop = {}) const;
};

SectionLayer::Drawing::Drawing(Request wanted, const Drawing* last, const std::stop_token& stop)
    : request(std::move(wanted))
{
    if (last != nullptr && last->request.backdrop == request.backdrop &&
        last->request.surfaces == request.surfaces) {
        placed = last->placed;
    } else {
        Placed fresh{request.backdrop ? surfacesOfBackdrop(*request.backdrop, {}) : request.surfaces};
        fresh.bounds = looseBoundsOf(fresh.surfaces);
        placed = std::make_shared<const Placed>(std::move(fresh));
    }
    const Projection& projection = request.projection;
    for (std::size_t index = 0; index < placed->surfaces.size() && !stop.stop_requested(); ++index) {
        const Surface& surface = placed->surfaces[index];
        const QRectF pixels = pixelsOf(placed->bounds[index], projection);
        if (!withinReach(pixels).intersects(projection.area) ||
            isLeftOut(request, surface.actor, placed->bounds[index])) {
            continue;
        }
        constexpr double minCutPixels = 6.0;
        if (!surface.isBox && std::max(pixels.width(), pixels.height()) < minCutPixels) {
            inView.push_back({index, standInFor(surface.actor, placed->bounds[index], projection), true});
        } else {
            const auto section = last != nullptr ? last->sectionFor(*this, index) : nullptr;
            inView.push_back({index, section ? section
                                             : std::make_shared<const SurfaceSection>(sectionOf(
                                                   surface, projection.depthAxis(), cutDepthOf(request)))});
        }
    }
}

std::shared_ptr<const SurfaceSection> SectionLayer::Drawing::sectionFor(const Drawing& other,
                                                                        std::size_t index) const
{
    const auto found = std::ranges::lower_bound(inView, index, {}, &InView::index);
    const bool fits = found != inView.end() && found->index == index && !found->isStandIn &&
                      request.projection.kind == other.request.projection.kind &&
                      cutDepthOf(request) == cutDepthOf(other.request) &&
                      placed->surfaces[index] == other.placed->surfaces[index];
    return fits ? found->section : nullptr;
}

std::size_t SectionLayer::Drawing::lineCount() const
{
    std::size_t count = 0;
    for (const InView& one : inView) {
        count += one.section->cut.empty() ? one.section->outline.size() : one.section->cut.size();
    }
    return count;
}

void SectionLayer::Drawing::paintLines(QPainter& painter, const Projection& projection,
                                       const std::stop_token& stop) const
{
    const auto colourOf = [this](const SurfaceSection& section, int alpha) {
        return std::ranges::binary_search(request.selected, section.actor)
                   ? theme::accent
                   : theme::withAlpha(theme::text, alpha);
    };
    painter.setBrush(Qt::NoBrush);
    for (const InView& one : inView) {
        if (one.section->cut.empty() && !stop.stop_requested()) {
            painter.setPen(QPen(colourOf(*one.section, placed->surfaces.size() > 100 ? 45 : 80), 1.0));
            painter.drawPolygon(toPixels(one.section->outline, projection));
        }
    }
    painter.setBrush(theme::line);
    for (const InView& one : inView) {
        const SurfaceSection& section = *one.section;
        if (section.cut.empty() || stop.stop_requested()) {
            continue;
        }
        // Qt draws a line of one pixel many times as fast as a wider one.
        const bool isBold = section.solid.empty() && picture.isNull();
        painter.setPen(QPen(colourOf(section, 170), isBold ? 1.6 : 1.0));
        if (section.solid.empty()) {
            painter.drawLines(toPixels(section.cut, projection));
        } else {
            painter.drawPolygon(toPixels(section.solid, projection));
        }
    }
}

SectionLayer::SectionLayer(QObject* owner) : QObject(owner)
{
    job_.showWhenSlow(tr("Drawing the shapes"), [] {});
}

void SectionLayer::request(Request request)
{
    if (request == requested_) {
        return;
    }
    requested_ = request;
    job_.start([this, request = std::move(request), last = shown_](const std::stop_token& stop,
                                                                   const Job::Post& post) {
        constexpr std::size_t maxLinesPerFrame = 2000;
        auto drawing = std::make_shared<Drawing>(request, last.get(), stop);
        if (drawing->lineCount() > maxLinesPerFrame) {
            const QRect& area = request.projection.area;
            drawing->picture = QImage(area.size() * request.pixelRatio, QImage::Format_ARGB32_Premultiplied);
            drawing->picture.setDevicePixelRatio(request.pixelRatio);
            drawing->picture.fill(Qt::transparent);
            QPainter painter(&drawing->picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(-area.topLeft());
            drawing->paintLines(painter, request.projection, stop);
        }
        post([this, drawing] {
            shown_ = drawing;
            Q_EMIT changed();
        });
    });
}

void SectionLayer::paint(QPainter& painter, const Projection& projection) const
{
    if (!shown_ || shown_->request.projection.kind != projection.kind) {
        return;
    }
    if (shown_->picture.isNull()) {
        shown_->paintLines(painter, projection);
        return;
    }
    // After a pan or a zoom, the old picture stands in the right place until the new one comes.
    const Projection& drawn = shown_->request.projection;
    const QRectF area(drawn.area);
    painter.drawImage(QRectF(projection.toPixel(drawn.toWorld(area.topLeft())),
                             projection.toPixel(drawn.toWorld(area.bottomRight()))),
                      shown_->picture);
}

SectionLayer::Pick SectionLayer::pickAt(QPointF pixel, const Projection& projection, Pick nearest) const
{
    if (!shown_ || shown_->request.projection.kind != projection.kind) {
        return nearest;
    }
    for (const InView& one : shown_->inView) {
        if (withinReach(pixelsOf(shown_->placed->bounds[one.index], projection)).contains(pixel)) {
            const double distance = pixelsToSection(*one.section, pixel, projection);
            nearest = distance < nearest.distancePixels ? Pick{one.section->actor, distance} : nearest;
        }
    }
    return nearest;
}

} // namespace luxbench
