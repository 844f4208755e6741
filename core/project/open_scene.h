#pragma once

#include "core/project/level_reader.h"
#include "core/project/scene_file.h"
#include "core/project/settings_search.h"

// Any scene, with the Unreal project that it belongs to.
namespace luxbench {

class SceneGeometry;
struct OpenedScene;

struct OpenRequest {
    ProjectSettings assumed; ///< For what neither the file nor a project gives.
    std::string level;       ///< Which of a .uproject's; see findLevel.
    /// Gives the settings and the Blueprints. If empty, openScene looks for one around the file.
    std::optional<UnrealProject> project;
    /// Has the last word on the settings, before they decide what a missing line means.
    std::function<ProjectSettings(ProjectSettings)> adjust;
    Progress progress;
    bool keepsAssumed = false; ///< For what joins a scene that has its settings already.
    bool usesBackdrop = false; ///< Otherwise every mesh is an actor, which a large level cannot afford.
    std::string engineFolder;  ///< An installed engine's; if empty, it is looked for in the usual places.
    LayerChoices layers;
    /// Is shown a level with its lights, before its meshes are read.
    std::function<void(OpenedScene)> showEarly;
    std::string encoding; ///< Of a text that is not Unicode; see decodeTextIn.
};

struct OpenedScene : SceneFile {
    std::optional<UnrealProject> project;
    Level level; ///< The package that was opened, or the level of the one actor that was. Empty for text.
    FoundSettings found{.settings = {{}, {}}}; ///< The settings before `adjust`.
    WatchedFiles watched;
    /// Built to find the floors. While it is held, solving the scene does not build it again.
    std::shared_ptr<const SceneGeometry> geometry;
    bool dependsOnEncoding = false; ///< It is a text that is not Unicode.
};

/// A .uproject, a package, or any file that readScene takes.
Result<OpenedScene> openScene(const std::string& path, const OpenRequest& request);

/// For the clipboard and standard input, where there is no folder to find a project around.
Result<OpenedScene> openSceneBytes(std::string bytes, const std::string& name, const OpenRequest& request);

/// Only the settings of the request's project, if it has one.
Result<OpenedScene> openEmptyScene(const OpenRequest& request);

/// A project file may be larger than the others.
Result<std::string> readSceneFile(const std::string& path);

/// By its name: a .uproject, a .umap or a .uasset.
bool isUnrealFile(const std::string& path);

/// The version and the extended range, each with where it came from.
Message describeSources(const SourcedSettings& settings);

} // namespace luxbench
