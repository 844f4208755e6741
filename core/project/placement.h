#pragma once

#include "core/base/geometry.h"
#include "core/base/grouped_notes.h"
#include "core/engine/object_node.h"

#include <optional>

namespace luxbench {

/// Gives a package's actors the form that they have in T3D: the root in the world, and ParentActor in the
/// header. They must have their Blueprints' values. `level` is where their level is placed.
void placeInWorld(std::vector<ObjectNode>& actors, const Transform& level, GroupedNotes& notes);

/// Of an actor that has been placed; empty if that failed.
std::optional<Transform> placeOf(const ObjectNode& actor);

} // namespace luxbench
