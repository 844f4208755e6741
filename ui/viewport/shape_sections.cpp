#include "ui/viewport/shape_sections.h"

#include "ui/viewport/strokes.h"
#include "ui/widgets/theme.h"

#include <algorithm>

namespace luxbench {

void ShapeSections::follow(const Scene& scene, const Projection& projection)
{
    // Just off the plane, so that a floor is not cut, and what stands on it is.
    constexpr double clearanceCm = 0.5;
    const Centimetres depth(projection.centre[projection.depthAxis()] + clearanceCm);
    if (axis_ != projection.depthAxis() || depth_ != depth) {
        surfaces_.clear();
    }
    axis_ = projection.depthAxis();
    depth_ = depth;
    std::vector<Surface> surfaces = surfacesOf(scene);
    sections_.resize(surfaces.size());
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        if (index >= surfaces_.size() || surfaces[index] != surfaces_[index]) {
            sections_[index] = sectionOf(surfaces[index], axis_, depth_);
        }
    }
    surfaces_ = std::move(surfaces);
}

void ShapeSections::paint(QPainter& painter, const ActorIds& selection, const Projection& projection) const
{
    const auto colourOf = [&selection](const SurfaceSection& section, int alpha) {
        return std::ranges::binary_search(selection, section.actor) ? theme::accent
                                                                    : theme::withAlpha(theme::text, alpha);
    };
    painter.setBrush(Qt::NoBrush);
    for (const SurfaceSection& section : sections_) {
        if (section.cut.empty()) {
            painter.setPen(QPen(colourOf(section, sections_.size() > 100 ? 45 : 80), 1.0));
            painter.drawPolygon(toPixels(section.outline, projection));
        }
    }
    painter.setBrush(theme::line);
    for (const SurfaceSection& section : sections_) {
        painter.setPen(QPen(colourOf(section, 170), section.solid.empty() ? 1.6 : 1.0));
        if (section.solid.empty()) {
            painter.drawLines(toPixels(section.cut, projection));
        } else {
            painter.drawPolygon(toPixels(section.solid, projection));
        }
    }
}

std::optional<ActorId> ShapeSections::actorAt(QPointF pixel, const Projection& projection) const
{
    std::optional<ActorId> nearest;
    double nearestDistance = 5.0;
    const auto consider = [&](double distance, ActorId actor) {
        if (distance < nearestDistance) {
            nearest = actor;
            nearestDistance = distance;
        }
    };
    for (const SurfaceSection& section : sections_) {
        const QPolygonF outline = closed(toPixels(section.outline, projection));
        if (!outline.boundingRect().adjusted(-5, -5, 5, 5).contains(pixel)) {
            continue;
        }
        if (toPixels(section.solid, projection).containsPoint(pixel, Qt::OddEvenFill)) {
            consider(0.0, section.actor);
        }
        for (const QLineF& edge : toPixels(section.cut, projection)) {
            consider(distanceTo(edge, pixel), section.actor);
        }
        for (qsizetype corner = 1; section.cut.empty() && corner < outline.size(); ++corner) {
            consider(distanceTo({outline[corner - 1], outline[corner]}, pixel), section.actor);
        }
    }
    return nearest;
}

} // namespace luxbench
