#include "core/project/project_review.h"

#include "core/base/text.h"
#include "core/project/unreal_project.h"

#include <algorithm>
#include <optional>
#include <thread>
#include <utility>

namespace luxbench {
namespace {

bool fitsPattern(std::string_view text, std::string_view pattern)
{
    std::size_t at = 0;
    std::size_t star = std::string_view::npos;
    for (std::size_t index = 0, resumeAt = 0; index < text.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            star = at++;
            resumeAt = index;
        } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == text[index])) {
            ++at;
            ++index;
        } else if (star != std::string_view::npos) {
            at = star + 1;
            index = ++resumeAt;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

Result<std::vector<Level>> levelsToReview(const UnrealProject& project, const OpenRequest& request,
                                          const ProjectReviewOptions& options)
{
    std::vector<Level> levels = levelsOf(project);
    if (!options.isOneLevel && !levels.empty()) {
        std::erase_if(levels,
                      [&options](const Level& level) { return isExcluded(level.package, options.excluded); });
        return levels;
    }
    // It also says why, if there is none.
    return findLevelIn(project, levels, request.level, request.encoding).map([](const Level& level) {
        return std::vector{level};
    });
}

} // namespace

bool isExcluded(std::string_view package, std::span<const std::string> patterns)
{
    const std::string name = lowerCase(package);
    const std::string inGame = name.starts_with("/game/") ? name.substr(6) : name.substr(1);
    return std::ranges::any_of(patterns, [&](const std::string& given) {
        std::string pattern = replaced(lowerCase(trimmed(given)), "\\", "/");
        pattern = pattern.substr(0, pattern.size() - (pattern.ends_with(".umap") ? 5
                                                      : pattern.ends_with('/')   ? 1
                                                                                 : 0));
        return std::ranges::any_of(std::array{name, inGame, "content/" + inGame, shortNameOf(name)},
                                   [&pattern](const std::string& form) {
                                       return fitsPattern(form, pattern) || fitsPattern(form, pattern + "/*");
                                   });
    });
}

bool hasStarterContent(std::span<const LevelReview> reviews)
{
    return std::ranges::any_of(reviews, [](const LevelReview& review) {
        return isExcluded(review.level, std::array{std::string(starterContentPattern)});
    });
}

Result<std::vector<LevelReview>> reviewUnrealProject(const std::string& path, OpenRequest request,
                                                     const ProjectReviewOptions& options)
{
    const Result<std::vector<Level>> levels =
        openUnrealProject(path).and_then([&](const UnrealProject& project) {
            request.project = project;
            return levelsToReview(project, request, options);
        });
    if (!levels) {
        return failure(levels);
    }
    std::vector<std::string> packages(levels->size());
    std::ranges::transform(*levels, packages.begin(), &Level::package);
    request.usesBackdrop = true;
    request.progress = [&options](std::size_t, std::size_t) { return !options.stop.stop_requested(); };

    std::optional<Error> lastError;
    std::mutex turn;
    const auto load = [&](const std::string& package) -> Result<LoadedLevel> {
        Result<OpenedScene> opened =
            openScene(std::ranges::find(*levels, package, &Level::package)->file, request);
        const std::scoped_lock lock(turn);
        if (!opened) {
            lastError = opened.error();
            // A report is forwarded, and the sender's folders mean nothing to its reader.
            opened.error().file =
                opened.error().file.empty() ? std::string() : pathFrom(path, opened.error().file);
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
    // A few are enough, since each spreads over the cores by itself, and a large level takes hundreds of MB.
    const unsigned threadCount = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    std::optional<std::vector<LevelReview>> reviews =
        reviewLevelsInParallel(packages, load, progress, threadCount, options.stop);
    if (reviews && lastError && packages.size() == 1) {
        return tl::unexpected(*lastError);
    }
    return std::move(reviews).value_or(std::vector<LevelReview>());
}

} // namespace luxbench
