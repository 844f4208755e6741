#pragma once

#include "core/formats/package/package.h"
#include "core/project/unreal_project.h"
#include "core/project/watched_files.h"

#include <memory>
#include <mutex>

namespace luxbench {

struct Asset {
    Package package;
    std::string name; ///< Of the object in it.
};

/// Opens a project's packages, and remembers what it looked at. Several threads may open packages at once.
class ProjectContent {
public:
    /// With no project, no package can be found by name.
    explicit ProjectContent(std::optional<UnrealProject> project) : project_(std::move(project)) {}

    [[nodiscard]] const std::optional<UnrealProject>& project() const { return project_; }
    WatchedFiles& watched() { return watched_; }
    /// The newest editor that saved any package that was opened.
    [[nodiscard]] const std::optional<Release>& newestRelease() const { return newest_; }

    /// Makes /Engine/ and the engine's plug-ins known, from an installed engine's Engine folder.
    void useEngine(std::string folder) { engine_.folder = std::move(folder); }
    /// Where a package is or would be; empty for one that is neither the project's nor a known engine's.
    std::string fileOf(std::string_view path, std::string_view extension);

    /// The asset at this path, or where it has been moved to. Errors name no file.
    Result<Asset> follow(std::string path, std::string_view extension);
    /// The same for the tags and the thumbnail alone, which spares reading a large texture.
    Result<Asset> followToHeader(std::string path);
    /// Not watched: for the files of a folder that is.
    Result<Package> openFile(const std::string& file);
    Result<Package> openBytes(std::string bytes, const std::string& file);

    /// The packages of a level's own in "__ExternalActors__" or "__ExternalObjects__".
    std::vector<std::string> externalFiles(const std::string& level, std::string_view folderName);

private:
    enum class Extent { Whole, Header };

    Result<Asset> followTo(std::string path, std::string_view extension, Extent extent);
    Result<Package> open(std::string_view path, std::string_view extension, Extent extent);

    std::optional<UnrealProject> project_;
    WatchedFiles watched_;
    std::optional<Release> newest_;
    UnrealProject engine_; ///< Its content folders are listed when one is first needed.
    std::shared_ptr<std::mutex> mutex_ = std::make_shared<std::mutex>();
};

} // namespace luxbench
