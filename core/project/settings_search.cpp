#include "core/project/settings_search.h"

#include "core/base/encoding.h"
#include "core/base/files.h"

#include <algorithm>
#include <charconv>

namespace luxbench {
namespace {

/// Takes "5.6" and "4.27-chaos", but not a source build's GUID.
std::optional<Release> releaseNamed(std::string_view name)
{
    Release release;
    const char* end = std::to_address(name.end());
    const auto [point, problem] = std::from_chars(std::to_address(name.begin()), end, release.major);
    const bool isNumbered = problem == std::errc() && point != end && *point == '.' &&
                            std::from_chars(std::next(point), end, release.minor).ec == std::errc();
    return isNumbered ? std::optional(release) : std::nullopt;
}

const EngineVersion& nearestEngine(const Release& release, Messages& notes)
{
    if (const Result<const EngineVersion*> engine = findEngine(release.name())) {
        return **engine;
    }
    const EngineVersion& oldest = engineVersions().front();
    const EngineVersion& nearest =
        release.isOlderThan(releaseNamed(oldest.name).value_or(Release())) ? oldest : newestEngine();
    notes.push_back(
        translatable(
            "core",
            "This is from Unreal %1. Luxbench calculates as %2 does, the nearest version that it knows, so defaults and exposure may differ.")
            .arg(release.name())
            .arg(nearest.name));
    return nearest;
}

std::optional<Release> releaseOfPackages(ProjectContent& content)
{
    if (!content.newestRelease() && content.project()) {
        constexpr std::size_t mostSamples = 4;
        std::vector<Level> levels = levelsOf(*content.project());
        // The latest to be saved are the likeliest to be from the engine that is in use.
        std::ranges::stable_sort(levels, std::greater(), [](const Level& level) {
            std::error_code ignored;
            return std::filesystem::last_write_time(toPath(level.file), ignored);
        });
        levels.resize(std::min(levels.size(), mostSamples));
        for (const Level& level : levels) {
            std::ignore = content.openFile(level.file); // One that cannot be read just has no say.
        }
    }
    return content.newestRelease();
}

void findVersion(ProjectContent& content, FoundSettings& found, Messages& notes)
{
    const std::optional<UnrealProject>& project = content.project();
    std::optional<Release> release = project ? releaseNamed(project->engineAssociation) : std::nullopt;
    Message origin;
    if (release && project) {
        origin = Message::verbatim(fromPath(toPath(project->file).filename()));
    } else if (release = releaseOfPackages(content); release) {
        origin = (release->isInferred ? translatable("core", "the packages, whose file version suggests %1")
                                      : translatable("core", "the packages, saved by %1"))
                     .arg(release->name());
    } else {
        return;
    }
    found.settings.project.engine = &nearestEngine(*release, notes);
    found.settings.sources.front() = {"engine", std::string(found.settings.project.engine->name), origin};
    found.isEngineAssumed = false;
}

} // namespace

Result<FoundSettings> findSettings(ProjectContent& content, const ProjectSettings& assumed, Messages& notes)
{
    FoundSettings found{.settings = {assumed, translatable("core", "assumed")}};
    if (const std::optional<UnrealProject>& project = content.project()) {
        const std::string file = project->iniFile();
        content.watched().add(file);
        std::error_code ignored;
        const bool isThere = std::filesystem::is_regular_file(toPath(file), ignored);
        if (isThere || !project->file.empty()) {
            Result<SourcedSettings> ini = (isThere ? readFile(file).and_then(decodeText) : std::string())
                                              .and_then([&notes](const std::string& text) {
                                                  return readSourcedIni(text, "DefaultEngine.ini", notes);
                                              });
            if (!ini) {
                return failure(inFile(std::move(ini), file));
            }
            ini->project.engine = assumed.engine;
            ini->sources.front() = found.settings.sources.front();
            found = {.settings = std::move(*ini), .isIniAssumed = false};
        }
        if (!isThere && !project->file.empty()) {
            notes.push_back(translatable(
                "core", "The project has no Config/DefaultEngine.ini, so the engine's defaults apply."));
        }
    }
    findVersion(content, found, notes);
    return found;
}

} // namespace luxbench
