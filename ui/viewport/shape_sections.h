#pragma once

#include "core/scene/geometry/section.h"
#include "ui/viewport/projection.h"

class QPainter;

namespace luxbench {

/// The shapes and rooms as one view cuts them: solid where the map's plane runs through them, and otherwise
/// in outline. It cuts again only what changed, since a level's mesh takes longer than a frame.
class ShapeSections {
public:
    void follow(const Scene& scene, const Projection& projection);

    /// `selection` must be sorted.
    void paint(QPainter& painter, const ActorIds& selection, const Projection& projection) const;

    /// The shape whose edge, or solid part, is under `pixel`.
    [[nodiscard]] std::optional<ActorId> actorAt(QPointF pixel, const Projection& projection) const;

private:
    std::vector<Surface> surfaces_;
    std::vector<SurfaceSection> sections_;
    Eigen::Index axis_ = 0;
    Centimetres depth_;
};

} // namespace luxbench
