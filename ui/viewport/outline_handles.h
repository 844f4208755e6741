#pragma once

#include "ui/viewport/handles.h"

#include <QPolygonF>

// The handles of everything but lights: sides, openings, a path's corners, and the way a camera or meter
// looks.
namespace luxbench {

inline constexpr double lookPixels = 64.0;

/// That many pixels along the actor's own X axis, foreshortened by the view.
QPointF lookPoint(const Actor& actor, double pixels, const Projection& projection);
QPolygonF pathPixels(const Actor& path, const Projection& projection);

void addOutlineHandles(std::vector<Handle>& handles, const Actor& actor, const Projection& projection);
void dragOutlineHandle(Actor& actor, const Handle& handle, QPointF shift, const Projection& projection);

/// Removes the corner under `pixel`, or adds one to the line there. False if neither is there.
bool toggleWaypoint(Actor& path, QPointF pixel, const Projection& projection);

} // namespace luxbench
