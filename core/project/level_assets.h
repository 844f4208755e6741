#pragma once

#include "core/formats/unreal/actor_decoder.h"
#include "core/project/asset_library.h"

// Gives a scene that was decoded under findsMeshesKey the assets that it names.
namespace luxbench {

/// What was read along with an actor is no change of the artist's.
void keepAsRead(Actor& actor);

void addProfiles(Scene& scene, AssetLibrary& library);

/// The shapes get their models, and the loose meshes become instances. What cannot be read is left out, and
/// listed in the level's facts and the notes.
void addModels(LoadedScene& loaded, AssetLibrary& library);

/// The scene as it can be shown before that: with every mesh listed as not read yet.
Scene withoutMeshes(const LoadedScene& loaded);

} // namespace luxbench
