#pragma once

#include "core/formats/unreal/actor_decoder.h"
#include "core/project/project_content.h"

namespace luxbench {

/// A template's mesh is the project's own copy, which may have been changed. Removes, with a note, the shapes
/// whose mesh no longer has the bounds of the form that we know.
void checkStockMeshes(LoadedScene& loaded, ProjectContent& content);

} // namespace luxbench
