#pragma once

#include "core/formats/unreal/actor_decoder.h"

// The one way in and out for scenes, whatever their format.
namespace luxbench {

enum class SceneFormat { Project, T3d, Level, Gltf, FixtureTable };

struct SceneFile : LoadedScene {
    SceneFormat format = SceneFormat::T3d;
};

/// Goes by the content, not the name. `assumed` stands in for the settings that T3D does not carry.
Result<SceneFile> readScene(std::string_view bytes, const std::string& name, const ProjectSettings& assumed);
Result<SceneFile> loadScene(const std::string& path, const ProjectSettings& assumed);

/// Goes by the extension. Returns what was converted or left out.
Result<Messages> saveScene(const Scene& scene, const std::string& path);

} // namespace luxbench
