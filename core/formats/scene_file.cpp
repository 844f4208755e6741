#include "core/formats/scene_file.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/gltf/gltf.h"
#include "core/formats/project/project_file.h"
#include "core/formats/scene_output.h"
#include "core/formats/t3d/t3d.h"

namespace luxbench {
namespace {

Result<SceneFile> as(SceneFormat format, Result<LoadedScene> loaded)
{
    return std::move(loaded).map([format](LoadedScene scene) { return SceneFile{std::move(scene), format}; });
}

Result<SceneFile> readText(const std::string& text, const std::string& name, const ProjectSettings& assumed)
{
    if (trimmed(text).starts_with('{')) {
        return readProject(text).map(
            [](Scene scene) { return SceneFile{{std::move(scene), {}}, SceneFormat::Project}; });
    }
    if (extensionOf(name) == ".csv" || extensionOf(name) == ".tsv" || looksLikeFixtureTable(text)) {
        return as(SceneFormat::FixtureTable, readFixtureTable(text, assumed));
    }
    return as(SceneFormat::T3d, readT3d(text, assumed));
}

} // namespace

Result<SceneFile> readScene(std::string_view bytes, const std::string& name, const ProjectSettings& assumed)
{
    if (looksLikeGltf(bytes)) {
        return inFile(as(SceneFormat::Gltf, readGltf(bytes, name, assumed)), name);
    }
    return inFile(
        decodeText(bytes).and_then([&](const std::string& text) { return readText(text, name, assumed); }),
        name);
}

Result<SceneFile> loadScene(const std::string& path, const ProjectSettings& assumed)
{
    return readFile(path).and_then([&](const std::string& bytes) { return readScene(bytes, path, assumed); });
}

Result<Messages> saveScene(const Scene& scene, const std::string& path)
{
    return saveOutput(scene, path);
}

} // namespace luxbench
