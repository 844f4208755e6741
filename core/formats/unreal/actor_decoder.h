#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Our own line on a Map block, which gives Origin::placement.
inline constexpr std::string_view placementKey = "LuxbenchPlacement";

struct LoadedScene {
    Scene scene;
    Messages notes; ///< What was skipped or assumed.
};

/// The scene in a tree of engine objects. `project` decides what a missing line means.
Result<LoadedScene> decodeScene(ObjectNode root, const ProjectSettings& project);

/// The same, but an actor with a bad value is left out with a note: nobody can mend a package by hand.
LoadedScene decodeSoundActors(ObjectNode root, const ProjectSettings& project);

} // namespace luxbench
