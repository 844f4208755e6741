#include "core/project/project_review.h"

#include "core/project/unreal_project.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace luxbench {
namespace {

Result<std::vector<Level>> levelsToReview(const UnrealProject& project, const std::string& name,
                                          bool isOneLevel)
{
    std::vector<Level> levels = levelsOf(project);
    if (!isOneLevel && !levels.empty()) {
        return levels;
    }
    // It also says why, if there is none.
    return findLevel(project, levels, name).map([](const Level& level) { return std::vector{level}; });
}

} // namespace

Result<std::vector<LevelReview>> reviewUnrealProject(const std::string& path, OpenRequest request,
                                                     const ProjectReviewOptions& options)
{
    const Result<std::vector<Level>> levels =
        openUnrealProject(path).and_then([&](const UnrealProject& project) {
            request.project = project;
            return levelsToReview(project, request.level, options.isOneLevel);
        });
    if (!levels) {
        return failure(levels);
    }
    std::vector<std::string> packages(levels->size());
    std::ranges::transform(*levels, packages.begin(), &Level::package);
    request.usesBackdrop = true;
    request.progress = [&options](std::size_t, std::size_t) { return !options.stop.stop_requested(); };

    std::optional<Error> lastError;
    const auto load = [&](const std::string& package) -> Result<LoadedLevel> {
        Result<OpenedScene> opened =
            openScene(std::ranges::find(*levels, package, &Level::package)->file, request);
        if (!opened) {
            lastError = opened.error();
            return failure(opened);
        }
        if (options.onOpened) {
            options.onOpened(*opened);
        }
        return LoadedLevel{std::move(opened->scene), std::move(opened->notes)};
    };
    const auto progress = [&](std::size_t done, const std::string& package) {
        if (options.onProgress) {
            options.onProgress(done, packages.size(), package);
        }
    };
    std::optional<std::vector<LevelReview>> reviews = reviewLevels(packages, load, progress, options.stop);
    if (reviews && lastError && packages.size() == 1) {
        return tl::unexpected(*lastError);
    }
    return std::move(reviews).value_or(std::vector<LevelReview>());
}

} // namespace luxbench
