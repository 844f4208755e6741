#pragma once

#include "core/base/result.h"
#include "core/engine/object_node.h"
#include "core/scene/geometry/brush.h"

namespace luxbench {

/// Takes the polygons out of a volume actor; the brush is empty if it has none.
Result<Brush> takeBrush(ObjectNode& actor);

/// Adds the brush's model, and the collision body that the engine's inside test uses unless one was kept.
void putBrush(ObjectNode& actor, ObjectNode& component, const Brush& brush);

} // namespace luxbench
