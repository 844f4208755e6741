#pragma once

#include "core/project/project_content.h"
#include "core/scene/scene.h"

namespace luxbench {

/// Gives sky lights their cubemaps, and volumes and cameras their compensation curves. Returns what could not
/// be read.
Messages addCubemapsAndCurves(Scene& scene, ProjectContent& content);

/// What a project's other ini files and sections set that we do not evaluate, by its names in unevaluated.h.
std::set<std::string> unevaluatedInConfig(const UnrealProject& project);

} // namespace luxbench
