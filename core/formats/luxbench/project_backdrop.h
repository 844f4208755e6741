#pragma once

#include "core/formats/luxbench/project_assets.h"
#include "core/scene/scene.h"

namespace luxbench {

// The backdrop in a project file: its prototypes as actors, and its instances as packed lists.

/// Of the instances that still count. Null if there is none.
Json backdropJson(const Scene& scene, AssetWriter& assets);

/// The scene must have its actors already.
void readBackdrop(const JsonCursor& json, const AssetReader& assets, Scene& scene);

} // namespace luxbench
