#pragma once

#include "core/formats/unreal/actor_decoder.h"

namespace luxbench {

/// T3D does not say which engine wrote it, so `project` decides what a missing line means.
Result<LoadedScene> readT3d(std::string_view text, const ProjectSettings& project);
/// `fillIn` may add to the text's objects before they are decoded, such as their Blueprints' values.
Result<LoadedScene> readT3d(std::string_view text, const ProjectSettings& project,
                            const std::function<void(ObjectNode&)>& fillIn);

struct T3dExport {
    std::string text;
    Messages notes; ///< What was converted, renamed or left out.
    ActorIds written;
};

/// Text that pastes into the scene's engine version.
T3dExport writeT3d(const Scene& scene);
T3dExport writeT3d(const Scene& scene, const ActorIds& ids);

} // namespace luxbench
