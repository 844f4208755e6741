#include "ui/viewport/section_layer.h"

#include "ui/viewport/strokes.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace luxbench {
namespace {

/// Just off the plane, so that a floor is not cut, and what stands on it is.
Centimetres cutDepthOf(const Projection& projection)
{
    constexpr double clearanceCm = 0.5;
    return Centimetres(projection.centre[projection.depthAxis()] + clearanceCm);
}

QRectF pixelsAround(const Eigen::AlignedBox3d& bounds, const Projection& projection)
{
    constexpr double margin = 5.0;
    return QRectF(projection.toPixel(bounds.min()), projection.toPixel(bounds.max()))
        .normalized()
        .adjusted(-margin, -margin, margin, margin);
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

struct SectionLayer::Cut {
    std::vector<SurfaceSection> sections;
    std::vector<Eigen::AlignedBox3d> bounds;
    std::size_t lineCount = 0;
};

struct SectionLayer::Drawing {
    Request request;
    std::shared_ptr<const Cut> cut;
    QImage picture; ///< Of the request's area; null where the lines are few.
};

std::shared_ptr<const SectionLayer::Cut> SectionLayer::cutFor(const Request& request, const Drawing* last,
                                                              const std::stop_token& stop)
{
    const Eigen::Index axis = request.projection.depthAxis();
    const Centimetres depth = cutDepthOf(request.projection);
    const bool isSamePlane = last != nullptr && last->request.projection.depthAxis() == axis &&
                             cutDepthOf(last->request.projection) == depth;
    if (isSamePlane && last->request.backdrop == request.backdrop &&
        last->request.surfaces == request.surfaces) {
        return last->cut;
    }
    const std::vector<Surface> surfaces =
        request.backdrop ? surfacesOfBackdrop(*request.backdrop, {}) : request.surfaces;
    Cut cut;
    cut.sections.reserve(surfaces.size());
    for (std::size_t index = 0; index < surfaces.size() && !stop.stop_requested(); ++index) {
        const bool isKept = isSamePlane && index < last->request.surfaces.size() &&
                            last->request.surfaces[index] == surfaces[index];
        const SurfaceSection& section = cut.sections.emplace_back(
            isKept ? last->cut->sections[index] : sectionOf(surfaces[index], axis, depth));
        Eigen::AlignedBox3d& bounds = cut.bounds.emplace_back();
        for (const Vec3& corner : section.outline) {
            bounds.extend(corner);
        }
        cut.lineCount += section.cut.empty() ? section.outline.size() : section.cut.size();
    }
    return std::make_shared<const Cut>(std::move(cut));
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
        Drawing drawing{request, cutFor(request, last.get(), stop)};
        if (drawing.cut->lineCount > maxLinesPerFrame) {
            const QRect& area = request.projection.area;
            drawing.picture = QImage(area.size() * request.pixelRatio, QImage::Format_ARGB32_Premultiplied);
            drawing.picture.setDevicePixelRatio(request.pixelRatio);
            drawing.picture.fill(Qt::transparent);
            QPainter painter(&drawing.picture);
            painter.setRenderHint(QPainter::Antialiasing);
            painter.translate(-area.topLeft());
            paintLines(painter, drawing, request.projection, stop);
        }
        post([this, made = std::make_shared<const Drawing>(std::move(drawing))] {
            shown_ = made;
            Q_EMIT changed();
        });
    });
}

void SectionLayer::paintLines(QPainter& painter, const Drawing& drawing, const Projection& projection,
                              const std::stop_token& stop)
{
    const Cut& cut = *drawing.cut;
    std::vector<const SurfaceSection*> inView;
    for (std::size_t index = 0; index < cut.sections.size(); ++index) {
        if (pixelsAround(cut.bounds[index], projection).intersects(projection.area) &&
            !std::ranges::binary_search(drawing.request.hidden, cut.sections[index].actor)) {
            inView.push_back(&cut.sections[index]);
        }
    }
    const auto colourOf = [&drawing](const SurfaceSection& section, int alpha) {
        return std::ranges::binary_search(drawing.request.selected, section.actor)
                   ? theme::accent
                   : theme::withAlpha(theme::text, alpha);
    };
    painter.setBrush(Qt::NoBrush);
    for (const SurfaceSection* section : inView) {
        if (section->cut.empty() && !stop.stop_requested()) {
            painter.setPen(QPen(colourOf(*section, cut.sections.size() > 100 ? 45 : 80), 1.0));
            painter.drawPolygon(toPixels(section->outline, projection));
        }
    }
    painter.setBrush(theme::line);
    for (const SurfaceSection* section : inView) {
        if (stop.stop_requested()) {
            return;
        }
        painter.setPen(QPen(colourOf(*section, 170), section->solid.empty() ? 1.6 : 1.0));
        if (section->solid.empty()) {
            painter.drawLines(toPixels(section->cut, projection));
        } else {
            painter.drawPolygon(toPixels(section->solid, projection));
        }
    }
}

void SectionLayer::paint(QPainter& painter, const Projection& projection) const
{
    if (!shown_ || shown_->request.projection.kind != projection.kind) {
        return;
    }
    if (shown_->picture.isNull()) {
        paintLines(painter, *shown_, projection);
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
    const Cut& cut = *shown_->cut;
    for (std::size_t index = 0; index < cut.sections.size(); ++index) {
        const SurfaceSection& section = cut.sections[index];
        if (pixelsAround(cut.bounds[index], projection).contains(pixel) &&
            !std::ranges::binary_search(shown_->request.hidden, section.actor)) {
            const double distance = pixelsToSection(section, pixel, projection);
            nearest = distance < nearest.distancePixels ? Pick{section.actor, distance} : nearest;
        }
    }
    return nearest;
}

} // namespace luxbench
