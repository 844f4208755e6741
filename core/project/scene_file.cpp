#include "core/project/scene_file.h"

#include "core/formats/scene_output.h"
#include "core/project/open_scene.h"

namespace luxbench {
namespace {

SceneFile fileOf(OpenedScene opened)
{
    return {{std::move(opened.scene), std::move(opened.notes)}, opened.format};
}

} // namespace

Result<SceneFile> readScene(std::string_view bytes, const std::string& name, const ProjectSettings& assumed)
{
    return openSceneBytes(std::string(bytes), name, {.assumed = assumed}).map(fileOf);
}

Result<SceneFile> loadScene(const std::string& path, const ProjectSettings& assumed)
{
    if (isUnrealFile(path)) {
        return openScene(path, {.assumed = assumed}).map(fileOf);
    }
    return readSceneFile(path).and_then([&](std::string bytes) {
        return openSceneBytes(std::move(bytes), path, {.assumed = assumed}).map(fileOf);
    });
}

Result<Messages> saveScene(const Scene& scene, const std::string& path)
{
    return saveOutput(scene, path);
}

} // namespace luxbench
