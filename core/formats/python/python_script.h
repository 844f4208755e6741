#pragma once

#include "core/formats/t3d/t3d.h"

namespace luxbench {

enum class ScriptMode {
    InPlace, ///< An actor that was read from the editor gets only what changed; any other is spawned.
    AsNew    ///< Every actor is spawned.
};

/// A script for the editor's Python, 4.27 or 5.x. `written` lists the actors that it touches.
T3dExport writePython(const Scene& scene, const ActorIds& ids, ScriptMode mode = ScriptMode::InPlace);

} // namespace luxbench
