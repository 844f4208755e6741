#pragma once

#include "core/formats/unreal/mesh_objects.h"
#include "core/scene/scene.h"

namespace luxbench {

/// Our own line on a Map block, which gives Origin::placement.
inline constexpr std::string_view placementKey = "LuxbenchPlacement";

/// Our own line on the root, set by a caller that will look for the meshes' packages. Every plain mesh then
/// becomes a shape, the others come as `looseMeshes`, and no note lists the unused ones yet.
inline constexpr std::string_view findsMeshesKey = "LuxbenchFindsMeshes";

struct LoadedScene {
    Scene scene;
    Messages notes; ///< What was skipped or assumed.
    std::vector<LooseMeshes> looseMeshes;
};

/// The scene in a tree of engine objects. `project` decides what a missing line means.
Result<LoadedScene> decodeScene(ObjectNode root, const ProjectSettings& project);

/// The same, but an actor with a bad value is left out with a note: nobody can mend a package by hand.
LoadedScene decodeSoundActors(ObjectNode root, const ProjectSettings& project);

} // namespace luxbench
