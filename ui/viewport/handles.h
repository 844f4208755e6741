#pragma once

#include "core/scene/scene.h"
#include "ui/viewport/projection.h"

#include <QString>

namespace luxbench {

/// Something in a view that can be dragged.
struct Handle {
    enum class Kind { Move, Aim, Radius, OuterCone, InnerCone, PlaneCorner, PlaneHeight };
    Kind kind = Kind::Move;
    QPointF pixel;
    ActorId actor = 0;
    Vec2 oppositeCorner = Vec2::Zero();
};

/// With more lights selected than this, their cones and rings would bury the map.
inline constexpr std::size_t mostGizmos = 12;

/// Lights and bounded volumes. The position of anything else means nothing.
bool isShownInViews(const Actor& actor);

/// Those of the selected lights and of the work plane. An actor's own icon is its Move handle.
std::vector<Handle> handlesOf(const Scene& scene, const ActorIds& selection, const Projection& projection);

std::optional<Handle> handleAt(QPointF pixel, const Scene& scene, const ActorIds& selection,
                               const Projection& projection);

/// What dragging it does, for the undo menu and the read-out.
QString actionOf(const Handle& handle);

/// `scene` as it was at the start of the drag, with `handle` moved by `shift` pixels.
void dragHandle(Scene& scene, const ActorIds& selection, const Handle& handle, QPointF shift,
                const Projection& projection);

} // namespace luxbench
