#include "core/formats/scene_file.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/project/project_file.h"
#include "core/formats/t3d/t3d.h"

namespace luxbench {
namespace {

Result<SceneFile> readText(const std::string& text, const ProjectSettings& assumed)
{
    if (trimmed(text).starts_with('{')) {
        return readProject(text).map(
            [](Scene scene) { return SceneFile{{std::move(scene), {}}, SceneFormat::Project}; });
    }
    return readT3d(text, assumed).map([](LoadedScene loaded) {
        return SceneFile{std::move(loaded), SceneFormat::T3d};
    });
}

} // namespace

Result<SceneFile> readScene(std::string_view bytes, const std::string& name, const ProjectSettings& assumed)
{
    return inFile(
        decodeText(bytes).and_then([&](const std::string& text) { return readText(text, assumed); }), name);
}

Result<SceneFile> loadScene(const std::string& path, const ProjectSettings& assumed)
{
    return readFile(path).and_then([&](const std::string& bytes) { return readScene(bytes, path, assumed); });
}

Result<Messages> saveScene(const Scene& scene, const std::string& path)
{
    const std::string extension = extensionOf(path);
    if (extension != ".luxbench" && extension != ".t3d") {
        return failure(
            translatable("core", "cannot write this format: the name must end in .luxbench or .t3d"), 0,
            path);
    }
    T3dExport output = extension == ".t3d" ? writeT3d(scene) : T3dExport{.text = writeProject(scene)};
    if (const Result<Scene> reread = extension == ".luxbench" ? readProject(output.text) : Scene(); !reread) {
        return failure(translatable("core", "it would not open again (%1)").arg(reread.error().cause), 0,
                       path);
    }
    if (const Result<void> written = writeFileAtomically(path, output.text); !written) {
        return failure(written);
    }
    return std::move(output.notes);
}

} // namespace luxbench
