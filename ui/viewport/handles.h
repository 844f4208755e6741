#pragma once

#include "core/scene/scene.h"
#include "ui/viewport/projection.h"

#include <QString>

namespace luxbench {

/// Something in a view that can be dragged.
struct Handle {
    enum class Kind {
        Move,
        Aim,
        Radius,
        OuterCone,
        InnerCone,
        PlaneCorner,
        PlaneHeight,
        Side,
        Opening,
        Waypoint,
        Turn,
        Scale
    };
    Kind kind = Kind::Move;
    QPointF pixel;
    ActorId actor = 0;
    Vec2 oppositeCorner = Vec2::Zero();
    std::size_t index = 0; ///< Which side, opening or waypoint.
};

/// With more lights selected than this, their cones and rings would bury the map.
inline constexpr std::size_t mostGizmos = 12;

/// Whether it always has an icon. Shapes and rooms have one only while they are selected.
bool isShownInViews(const Actor& actor);

/// Those of the selected actors and of the work plane. An actor's own icon is its Move handle.
std::vector<Handle> handlesOf(const Scene& scene, const ActorIds& selection, const Projection& projection);

std::optional<Handle> handleAt(QPointF pixel, const Scene& scene, const ActorIds& selection,
                               const Projection& projection);

/// What dragging it does, for the undo menu and the read-out.
QString actionOf(const Handle& handle);

/// `scene` as it was at the start of the drag, with `handle` moved by `shift` pixels.
void dragHandle(Scene& scene, const ActorIds& selection, const Handle& handle, QPointF shift,
                const Projection& projection);

} // namespace luxbench
