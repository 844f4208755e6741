#pragma once

#include "core/project/unreal_project.h"
#include "core/scene/scene.h"

namespace luxbench {

/// Makes the link of a scene that was read from `file` absolute, or moves it to a project that was `given`.
/// The notes say if that project, or any of the scene's meshes in it, is gone.
Messages followProjectLink(Scene& scene, const std::string& file, const std::optional<UnrealProject>& given);

} // namespace luxbench
