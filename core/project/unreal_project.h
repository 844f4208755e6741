#pragma once

#include "core/base/files.h"
#include "core/base/result.h"

#include <filesystem>
#include <map>
#include <optional>

// An Unreal project's folders. Nothing here, or in what builds on it, writes to them.
namespace luxbench {

struct UnrealProject {
    std::string file; ///< The .uproject; empty for a Content folder that has none beside it.
    std::string folder;
    std::string engineAssociation;
    std::map<std::string, std::string> contentFolders; ///< By mount point: "Game", and each plug-in's name.

    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string iniFile() const;
};

struct Level {
    std::string package; ///< Such as /Game/Maps/Hall.
    std::string file;
};

Result<UnrealProject> openUnrealProject(const std::string& path);

/// The nearest project that `path` is in, or else the one that a folder named Content above it would belong
/// to.
Result<std::optional<UnrealProject>> findProjectAbove(const std::string& path);

/// By package name.
std::vector<Level> levelsOf(const UnrealProject& project);

/// By package name, or by as much of its end as tells it apart. An empty name means the level that the editor
/// starts in, or else the game, or else the only one.
Result<Level> findLevel(const UnrealProject& project, const std::vector<Level>& levels,
                        const std::string& name);

/// The same, where an ini that is not Unicode is in `encoding`: see decodeTextIn.
Result<Level> findLevelIn(const UnrealProject& project, const std::vector<Level>& levels,
                          const std::string& name, const std::string& encoding);

/// Where a package, or with no extension a folder, is or would be. Letter case does not matter, as on
/// Windows. Empty for one that is outside the project, such as the engine's.
std::string fileOfPackage(const UnrealProject& project, std::string_view package, std::string_view extension);
/// Empty for a file that is outside the project's content.
std::string packageOfFile(const UnrealProject& project, const std::string& file);

/// The Content folder of each plug-in in or under `folder`, by the plug-in's name.
std::map<std::string, std::string> pluginContentIn(const std::string& folder);

/// The files with this extension in `folder` and at most `mostDepth` folders down, in order.
std::vector<std::string> filesIn(const std::string& folder, std::string_view extension, int mostDepth);

/// "Hall" for /Game/Maps/Hall.
std::string shortNameOf(const std::string& package);

} // namespace luxbench
