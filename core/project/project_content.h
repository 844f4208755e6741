#pragma once

#include "core/formats/package/package.h"
#include "core/project/unreal_project.h"
#include "core/project/watched_files.h"

namespace luxbench {

struct Asset {
    Package package;
    std::string name; ///< Of the object in it.
};

/// Opens a project's packages, and remembers what it looked at.
class ProjectContent {
public:
    /// With no project, no package can be found by name.
    explicit ProjectContent(std::optional<UnrealProject> project) : project_(std::move(project)) {}

    [[nodiscard]] const std::optional<UnrealProject>& project() const { return project_; }
    WatchedFiles& watched() { return watched_; }
    /// The newest editor that saved any package that was opened.
    [[nodiscard]] const std::optional<Release>& newestRelease() const { return newest_; }

    /// The asset at this path, or where it has been moved to. Errors name no file.
    Result<Asset> follow(std::string path, std::string_view extension);
    /// Not watched: for the files of a folder that is.
    Result<Package> openFile(const std::string& file);
    Result<Package> openBytes(std::string bytes, const std::string& file);

    /// The packages of a level's own in "__ExternalActors__" or "__ExternalObjects__".
    std::vector<std::string> externalFiles(const std::string& level, std::string_view folderName);

private:
    Result<Package> open(std::string_view path, std::string_view extension);

    std::optional<UnrealProject> project_;
    WatchedFiles watched_;
    std::optional<Release> newest_;
};

} // namespace luxbench
