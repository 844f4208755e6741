#include "core/project/open_scene.h"

#include "core/base/counting.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/luxbench/project_file.h"
#include "core/metering/floors.h"
#include "core/project/engine_install.h"
#include "core/project/input_formats.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/properties/value_limits.h"
#include "core/solver/rays/scene_geometry.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

const InputFormat* findFormat(std::string_view content, const std::string& name, bool isText)
{
    const auto found = std::ranges::find_if(inputFormats(), [&](const InputFormat& format) {
        return format.isText == isText && format.matches(content, name);
    });
    return found == inputFormats().end() ? nullptr : &*found;
}

tl::unexpected<Error> notAScene(std::string_view text, const std::string& name)
{
    const std::string_view start = trimmed(text);
    if (start.empty()) {
        return failure(extensionOf(name).empty() ? translatable("core", "it is empty")
                                                 : translatable("core", "the file is empty"),
                       1);
    }
    return failure(
        translatable("core", "this is none of the formats that Luxbench reads (%1): it starts with \"%2\"")
            .arg(inputFormatNames())
            .arg(excerpt(start.substr(0, start.find_first_of("\r\n")))),
        lastLineOf(text.substr(0, text.find(start.front()) + 1)));
}

Result<LoadedScene> readContent(std::string content, InputContext& context)
{
    Messages encodingNotes;
    const InputFormat* format = findFormat(content, context.name, false);
    if (format == nullptr) {
        context.opened.dependsOnEncoding = !isUnicode(content);
        Result<std::string> text =
            decodeTextIn(std::exchange(content, {}), context.request.encoding, encodingNotes);
        if (!text) {
            return failure(text);
        }
        content = std::move(*text);
        format = findFormat(content, context.name, true);
    }
    if (format == nullptr) {
        return notAScene(content, context.name);
    }
    context.opened.format = format->format;
    Result<LoadedScene> loaded = format->read(content, context);
    if (loaded) {
        loaded->notes.insert(loaded->notes.begin(), encodingNotes.begin(), encodingNotes.end());
    }
    return loaded;
}

/// Saved work must open, and so must what the editor really holds, such as 5000 relabelled as EV.
Result<void> applyLimits(OpenedScene& opened)
{
    if (opened.format == SceneFormat::Gltf || opened.format == SceneFormat::FixtureTable) {
        return checkLimits(opened.scene);
    }
    append(opened.notes, bringWithinLimits(opened.scene));
    return {};
}

Result<OpenedScene> openContent(std::string bytes, InputContext context)
{
    const std::optional<UnrealProject>& project = context.content.project();
    if (project && !project->file.empty()) {
        context.content.watched().add(project->file);
    }
    const std::string& engineFolder = context.request.engineFolder;
    context.content.useEngine(engineFolder.empty() && project ? findInstalledEngine(*project) : engineFolder);
    Result<LoadedScene> loaded = readContent(std::move(bytes), context);
    if (!loaded) {
        return failure(loaded.error().file.empty() ? inFile(loaded, context.name) : loaded);
    }
    OpenedScene& opened = context.opened;
    opened.scene = std::move(loaded->scene);
    append(opened.notes, loaded->notes);
    if (!context.request.usesBackdrop) {
        opened.scene = withoutBackdrop(std::move(opened.scene));
    } else if (opened.format != SceneFormat::Project) {
        moveMeshesToBackdrop(opened.scene);
    }
    if (const Result<void> within = applyLimits(opened); !within) {
        return failure(inFile(within, context.name));
    }
    if (opened.format == SceneFormat::Level || opened.format == SceneFormat::Gltf ||
        opened.format == SceneFormat::FixtureTable) {
        opened.geometry = SceneGeometry::ofScene(opened.scene);
        fitToFloors(opened.scene);
    }
    if (project && (opened.format == SceneFormat::Level || opened.format == SceneFormat::T3d)) {
        opened.scene.unrealProject = project->file;
    }
    opened.project = project;
    opened.watched = std::move(context.content.watched());
    return std::move(opened);
}

Result<OpenedScene> openFileIn(std::optional<UnrealProject> project, const std::string& path,
                               const OpenRequest& request)
{
    InputContext context{request, ProjectContent(std::move(project)), path};
    context.content.watched().add(path);
    return readSceneFile(path).and_then(
        [&](std::string bytes) { return openContent(std::move(bytes), std::move(context)); });
}

Result<OpenedScene> openLevelOf(const std::string& projectFile, const OpenRequest& request)
{
    return openUnrealProject(projectFile).and_then([&request](const UnrealProject& project) {
        return findLevelIn(project, levelsOf(project), request.level, request.encoding)
            .and_then([&](const Level& level) { return openFileIn(project, level.file, request); });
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
    return openFileIn(std::move(around), path, request);
}

Result<OpenedScene> openSceneBytes(std::string bytes, const std::string& name, const OpenRequest& request)
{
    return openContent(std::move(bytes), {request, ProjectContent(request.project), name});
}

Result<OpenedScene> openEmptyScene(const OpenRequest& request)
{
    InputContext context{request, ProjectContent(request.project)};
    return context.findSettings().map([&](const ProjectSettings& settings) {
        context.opened.format = SceneFormat::Level;
        context.opened.scene.project = settings;
        context.opened.project = request.project;
        return std::move(context.opened);
    });
}

Result<std::string> readSceneFile(const std::string& path)
{
    return readFileUpTo(path, extensionOf(path) == ".luxbench" ? maxProjectBytes : mostFileBytes);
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
