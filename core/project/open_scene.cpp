#include "core/project/open_scene.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/gltf/gltf.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/scene_limits.h"
#include "core/formats/t3d/t3d.h"
#include "core/project/blueprint_library.h"
#include "core/project/stock_mesh_check.h"
#include "core/scene/edits/attachment.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

/// A level has many times more meshes than lights, and they would bury them in every list.
void putShapesLast(Scene& scene)
{
    std::vector<Actor> actors = std::exchange(scene.actors, {});
    std::ranges::stable_partition(actors, [](const Actor& actor) { return actor.shape() == nullptr; });
    addActors(scene, std::move(actors));
}

class Opener {
public:
    Opener(const OpenRequest& request, std::optional<UnrealProject> project)
        : request_(request), content_(std::move(project))
    {
    }

    Result<OpenedScene> openFile(const std::string& path) &&;
    Result<OpenedScene> open(std::string bytes, const std::string& name) &&;
    Result<OpenedScene> openNothing() &&;

private:
    Result<void> readPackage(std::string bytes, const std::string& name);
    Result<void> readText(const std::string& text, const std::string& name);
    Result<void> readProjectFile(const std::string& text);
    Result<LoadedScene> readEditorText(const std::string& text, const ProjectSettings& settings);
    /// Finds the settings, and reads under them.
    Result<void> read(SceneFormat format,
                      const std::function<Result<LoadedScene>(const ProjectSettings&)>& reader);
    [[nodiscard]] ProjectSettings adjustedSettings() const;

    const OpenRequest& request_;
    ProjectContent content_;
    OpenedScene opened_;
};

Result<OpenedScene> Opener::openFile(const std::string& path) &&
{
    content_.watched().add(path);
    return readFile(path).and_then(
        [&](std::string bytes) { return std::move(*this).open(std::move(bytes), path); });
}

Result<OpenedScene> Opener::open(std::string bytes, const std::string& name) &&
{
    if (const std::optional<UnrealProject>& project = content_.project(); project && !project->file.empty()) {
        content_.watched().add(project->file);
    }
    Result<void> done;
    if (looksLikePackage(bytes) || isUnrealFile(name)) {
        done = readPackage(std::move(bytes), name);
    } else if (const Result<void> within = checkSceneLimits(bytes, name); !within) {
        done = within;
    } else if (looksLikeGltf(bytes)) {
        done = read(SceneFormat::Gltf,
                    [&](const ProjectSettings& settings) { return readGltf(bytes, name, settings); });
    } else {
        done = decodeText(bytes).and_then([&](const std::string& text) { return readText(text, name); });
    }
    if (!done) {
        return failure(done.error().file.empty() ? inFile(done, name) : done);
    }
    opened_.project = content_.project();
    opened_.watched = std::move(content_.watched());
    return std::move(opened_);
}

Result<OpenedScene> Opener::openNothing() &&
{
    opened_.project = content_.project();
    return read(SceneFormat::Level,
                [](const ProjectSettings& settings) { return LoadedScene{.scene = {.project = settings}}; })
        .map([this] { return std::move(opened_); });
}

Result<void> Opener::readPackage(std::string bytes, const std::string& name)
{
    Result<LevelObjects> level =
        content_.openBytes(std::move(bytes), name).and_then([this](const Package& package) {
            return readLevel(package, content_, request_.progress);
        });
    if (!level) {
        return failure(level);
    }
    opened_.level = {level->level, name};
    opened_.notes = std::move(level->notes);
    return read(SceneFormat::Level, [&](const ProjectSettings& settings) {
        LoadedScene loaded = decodeSoundActors(std::move(level->root), settings);
        checkStockMeshes(loaded, content_);
        putShapesLast(loaded.scene);
        return loaded;
    });
}

Result<void> Opener::readText(const std::string& text, const std::string& name)
{
    if (isDetailsCopy(text)) {
        return read(SceneFormat::T3d,
                    [&text](const ProjectSettings& settings) { return readDetailsCopy(text, settings); });
    }
    if (trimmed(text).starts_with('{')) {
        return readProjectFile(text);
    }
    if (isFixtureTable(text, name)) {
        return read(SceneFormat::FixtureTable,
                    [&text](const ProjectSettings& settings) { return readFixtureTable(text, settings); });
    }
    return read(SceneFormat::T3d,
                [&](const ProjectSettings& settings) { return readEditorText(text, settings); });
}

/// It has settings of its own, which only a project that was asked for outranks.
Result<void> Opener::readProjectFile(const std::string& text)
{
    Result<Scene> scene = readProject(text);
    if (!scene) {
        return failure(scene);
    }
    const Result<FoundSettings> found =
        request_.project
            ? findSettings(content_, scene->project, opened_.notes)
            : FoundSettings{.settings = {scene->project, translatable("core", "the project file")}};
    if (!found) {
        return failure(found);
    }
    opened_.found = {found->settings, false, false};
    opened_.format = SceneFormat::Project;
    opened_.scene = std::move(*scene);
    opened_.scene.project = adjustedSettings();
    return {};
}

Result<LoadedScene> Opener::readEditorText(const std::string& text, const ProjectSettings& settings)
{
    if (!content_.project()) {
        return readT3d(text, settings);
    }
    BlueprintLibrary blueprints(content_);
    Result<LoadedScene> loaded =
        readT3d(text, settings, [&blueprints](ObjectNode& root) { blueprints.fillIn(root); });
    if (loaded) {
        append(loaded->notes, blueprints.notes());
        checkStockMeshes(*loaded, content_);
    }
    return loaded;
}

Result<void> Opener::read(SceneFormat format,
                          const std::function<Result<LoadedScene>(const ProjectSettings&)>& reader)
{
    Result<FoundSettings> search = request_.keepsAssumed
                                       ? FoundSettings{.settings = {request_.assumed, {}}}
                                       : findSettings(content_, request_.assumed, opened_.notes);
    return std::move(search)
        .and_then([&](FoundSettings found) {
            opened_.found = std::move(found);
            return reader(adjustedSettings());
        })
        .map([&](LoadedScene loaded) {
            opened_.format = format;
            opened_.scene = std::move(loaded.scene);
            append(opened_.notes, loaded.notes);
        });
}

ProjectSettings Opener::adjustedSettings() const
{
    const ProjectSettings& found = opened_.found.settings.project;
    return request_.adjust ? request_.adjust(found) : found;
}

Result<OpenedScene> openLevelOf(const std::string& projectFile, const OpenRequest& request)
{
    return openUnrealProject(projectFile).and_then([&request](const UnrealProject& project) {
        return findLevel(project, levelsOf(project), request.level).and_then([&](const Level& level) {
            return Opener(request, project).openFile(level.file);
        });
    });
}

} // namespace

Result<OpenedScene> openScene(const std::string& path, const OpenRequest& request)
{
    if (extensionOf(path) == ".uproject") {
        return openLevelOf(path, request);
    }
    Result<std::optional<UnrealProject>> project =
        request.project || extensionOf(path) == ".luxbench" ? request.project : findProjectAbove(path);
    if (!project) {
        return failure(project);
    }
    // A folder that is merely named Content says nothing about a text file.
    std::optional<UnrealProject> around = std::move(*project);
    if (around && around->file.empty() && !request.project && !isUnrealFile(path)) {
        around.reset();
    }
    return Opener(request, std::move(around)).openFile(path);
}

Result<OpenedScene> openSceneBytes(std::string bytes, const std::string& name, const OpenRequest& request)
{
    return Opener(request, request.project).open(std::move(bytes), name);
}

Result<OpenedScene> openEmptyScene(const OpenRequest& request)
{
    return Opener(request, request.project).openNothing();
}

bool isUnrealFile(const std::string& path)
{
    const std::string extension = extensionOf(path);
    return extension == ".uproject" || extension == ".umap" || extension == ".uasset";
}

Message describeSources(const SourcedSettings& settings)
{
    return (settings.project.hasExtendedRange
                ? translatable("core", "Unreal %1 (%2), extended range on (%3).")
                : translatable("core", "Unreal %1 (%2), extended range off (%3)."))
        .arg(settings.project.engine->name)
        .arg(settings.sources.at(0).origin)
        .arg(settings.sources.at(1).origin);
}

} // namespace luxbench
