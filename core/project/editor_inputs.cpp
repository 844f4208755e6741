#include "core/project/editor_inputs.h"

#include "core/formats/t3d/t3d.h"
#include "core/project/blueprint_library.h"
#include "core/project/level_assets.h"
#include "core/project/look_assets.h"
#include "core/scene/edits/attachment.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

/// A level has many times more meshes than lights, and they would bury them in every list.
void putShapesLast(Scene& scene)
{
    std::vector<Actor> actors = std::exchange(scene.actors, {});
    scene.idCounter = {};
    std::ranges::stable_partition(actors, [](const Actor& actor) { return actor.shape() == nullptr; });
    addActors(scene, std::move(actors));
}

void showEarly(const LoadedScene& loaded, const InputContext& context)
{
    if (context.request.showEarly) {
        OpenedScene early = context.opened;
        early.scene = withoutMeshes(loaded);
        early.project = context.content.project();
        early.scene.unrealProject = early.project ? early.project->file : "";
        context.request.showEarly(std::move(early));
    }
}

} // namespace

Result<LoadedScene> readPackageFile(std::string_view bytes, InputContext& context)
{
    FileCounter files(context.request.progress);
    Result<LevelObjects> level =
        context.content.openBytes(std::string(bytes), context.name).and_then([&](const Package& package) {
            return readLevelWith(context.request.layers, package, context.content, files);
        });
    if (!level) {
        return failure(level);
    }
    context.opened.level = {level->level, context.name};
    context.opened.notes = std::move(level->notes);
    const Result<ProjectSettings> settings = context.findSettings();
    if (!settings) {
        return failure(settings);
    }
    level->root.set(findsMeshesKey, "True");
    LoadedScene loaded = decodeSoundActors(std::move(level->root), *settings);
    putShapesLast(loaded.scene);
    editFacts(loaded.scene, [&](LevelFacts& facts) {
        facts.layers = level->layers;
        facts.start = level->start;
        if (const std::optional<UnrealProject>& project = context.content.project()) {
            facts.unevaluated.merge(unevaluatedInConfig(*project));
        }
    });
    AssetLibrary library(context.content, files);
    addProfiles(loaded.scene, library);
    append(loaded.notes, addCubemapsAndCurves(loaded.scene, context.content));
    showEarly(loaded, context);
    addModels(loaded, library);
    if (files.isCancelled()) {
        return failure(FileCounter::cancellation());
    }
    return loaded;
}

Result<LoadedScene> readEditorText(std::string_view text, InputContext& context)
{
    return context.findSettings().and_then([&](const ProjectSettings& settings) {
        if (!context.content.project()) {
            return readT3d(text, settings);
        }
        BlueprintLibrary blueprints(context.content);
        Result<LoadedScene> loaded = readT3d(text, settings, [&blueprints](ObjectNode& root) {
            blueprints.fillIn(root);
            root.set(findsMeshesKey, "True");
        });
        if (loaded) {
            FileCounter files({});
            AssetLibrary library(context.content, files);
            append(loaded->notes, blueprints.notes());
            addProfiles(loaded->scene, library);
            append(loaded->notes, addCubemapsAndCurves(loaded->scene, context.content));
            addModels(*loaded, library);
        }
        return loaded;
    });
}

} // namespace luxbench
