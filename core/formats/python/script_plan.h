#pragma once

#include "core/scene/scene.h"

#include <optional>

// What goes to the editor's Python, by script or by link.
namespace luxbench {

/// What is sent for one object of the editor.
struct ScriptChange {
    std::optional<Actor> before; ///< As it was read. Empty for one that is spawned.
    Actor after;                 ///< As the editor has it once the change holds.
    ActorIds ids;                ///< Ours. A level that is placed twice gives two.
    std::string text;            ///< An entry of the list CHANGES in update_level.py.
};

struct ScriptPlan {
    std::vector<ScriptChange> changes; ///< In the order in which they must be made.
    Messages notes;                    ///< What was converted or left out.
};

/// The edits to those of `ids` that were read from the editor. The others are spawned.
ScriptPlan planUpdate(const Scene& scene, const ActorIds& ids);
ScriptPlan planSpawning(const Scene& scene, const ActorIds& ids);

bool wasRead(const Scene& scene, ActorId id);

/// A Python list.
std::string listText(const std::vector<ScriptChange>& changes);

/// update_level.py, with no changes in it.
std::string scriptTemplate();

} // namespace luxbench
