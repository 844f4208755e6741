#pragma once

#include "core/scene/actor.h"
#include "ui/viewport/projection.h"

class QPainter;

namespace luxbench {

/// The lines of a volume, a camera, a meter, a path or a zone, and a room's doors and windows.
void paintOutline(QPainter& painter, const Actor& actor, bool isSelected, const Projection& projection);

} // namespace luxbench
