#pragma once

#include "core/scene/scene.h"

namespace luxbench {

struct LoadedScene {
    Scene scene;
    Messages notes; ///< What was skipped or assumed.
};

/// The scene in a tree of engine objects. `project` decides what a missing line means.
Result<LoadedScene> decodeScene(ObjectNode root, const ProjectSettings& project);

} // namespace luxbench
