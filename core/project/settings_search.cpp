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

Result<FoundSettings> readIni(const std::string& bytes, const std::string& encoding, Messages& notes)
{
    const std::string name = "DefaultEngine.ini";
    Messages assumptions;
    const Result<std::string> text = decodeTextIn(bytes, encoding, assumptions);
    if (!text) {
        return failure(text);
    }
    for (const Message& assumption : assumptions) {
        notes.push_back(translatable("core", "%1: %2").arg(name).arg(assumption));
    }
    return readSourcedIni(*text, name, notes).map([&bytes](SourcedSettings settings) {
        return FoundSettings{
            .settings = std::move(settings), .isIniAssumed = false, .dependsOnEncoding = !isUnicode(bytes)};
    });
}

} // namespace

Result<FoundSettings> findSettings(ProjectContent& content, const ProjectSettings& assumed, Messages& notes)
{
    return findSettingsIn(content, assumed, notes, {});
}

Result<FoundSettings> findSettingsIn(ProjectContent& content, const ProjectSettings& assumed, Messages& notes,
                                     const std::string& encoding)
{
    FoundSettings found{.settings = {assumed, translatable("core", "assumed")}};
    if (const std::optional<UnrealProject>& project = content.project()) {
        const std::string file = project->iniFile();
        content.watched().add(file);
        std::error_code ignored;
        const bool isThere = std::filesystem::is_regular_file(toPath(file), ignored);
        if (isThere || !project->file.empty()) {
            Result<FoundSettings> ini =
                (isThere ? readFile(file) : std::string()).and_then([&](const std::string& bytes) {
                    return readIni(bytes, encoding, notes);
                });
            if (!ini) {
                return inFile(std::move(ini), file);
            }
            ini->settings.project.engine = assumed.engine;
            ini->settings.sources.front() = found.settings.sources.front();
            found = std::move(*ini);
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
