#pragma once

#include "core/link/replies.h"
#include "core/scene/scene.h"

namespace luxbench {

/// The editor's level as it is now, with its unsaved edits.
struct LiveLevel {
    PullReply reply;
    Scene text; ///< From its T3D, with every mesh an actor.
    std::set<std::string> namesInText;
    bool isSelection = false;
    bool listsEveryActor = false; ///< Not with World Partition, where only some are loaded.
};

/// `base` with the actors as the editor has them. It keeps what T3D cannot hold: instanced meshes, landscape,
/// BSP, sublevels and what is not loaded. An actor that is the same to the engine's precision stays exactly
/// as it is.
Scene overlaid(Scene base, const LiveLevel& live, Messages& notes);

} // namespace luxbench
