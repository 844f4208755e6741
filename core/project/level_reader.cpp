#include "core/project/level_reader.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/package/level_package.h"
#include "core/formats/unreal/actor_decoder.h"
#include "core/formats/unreal/components.h"
#include "core/project/blueprint_library.h"
#include "core/project/placement.h"
#include "core/scene/properties/value_text.h"
#include "core/scene/unevaluated.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Level instances can nest, so a few files could otherwise ask for any number.
constexpr std::size_t mostLevels = 10'000;
constexpr std::size_t mostActors = 1'000'000;
constexpr std::size_t mostNesting = 16;

std::string folderPathOf(std::string guid, const std::map<std::string, ActorFolder>& folders)
{
    std::string path;
    for (std::size_t depth = 0; depth < 64 && folders.contains(guid); ++depth) {
        const ActorFolder& folder = folders.at(guid);
        if (!folder.label.empty()) {
            path = path.empty() ? folder.label : std::string(folder.label).append("/").append(path);
        }
        guid = folder.parentGuid;
    }
    return path;
}

/// A copy must not share these with its original, and the editor leaves them out of T3D.
void eraseIdentity(ObjectNode& node)
{
    std::erase_if(node.lines, [](const ObjectLine& line) {
        return lowerCase(line.key).ends_with("guid") || line.key == "MapBuildDataId";
    });
    for (ObjectNode& child : node.children) {
        eraseIdentity(child);
    }
}

/// Every level has these, and listing them as skipped would only suggest a loss.
bool isBookkeeping(const ObjectNode& actor)
{
    const std::string className = referencedName(actor.className);
    const bool isBuilderBrush = className == "Brush" && actor.line("BrushType") == nullptr;
    return isBuilderBrush || className == "WorldSettings" ||
           (actor.children.empty() && findActorClass(actor.className) == nullptr &&
            !whatItAffects(className));
}

/// Puts Lamp2 before Lamp10.
std::tuple<std::string, std::size_t, std::string> sortKeyOf(const ObjectNode& actor)
{
    const std::string label = lowerCase(labelOf(actor));
    return {label.substr(0, label.find_last_not_of("0123456789") + 1), label.size(), label};
}

/// The level's own script is an actor too, whose class is in the level's package.
bool isLevelScript(const ObjectNode& actor, const std::string& level)
{
    return startsWithIgnoringCase(referencedPath(actor.className), level + ".");
}

/// What the editor built from the brushes stands in for them, since it has the holes cut.
void useBuiltBsp(LevelContents& contents)
{
    if (!contents.builtBsp) {
        return;
    }
    std::erase_if(contents.actors,
                  [](const ObjectNode& actor) { return referencedName(actor.className) == "Brush"; });
    contents.actors.push_back({.block = "Actor",
                               .className = "/Script/Engine.Model",
                               .name = "BSP",
                               .lines = {{"RootComponent", "Model"}},
                               .children = {{.block = "Object",
                                             .className = "/Script/Engine.ModelComponent",
                                             .name = "Model",
                                             .geometry = contents.builtBsp}}});
}

class LevelReader {
public:
    LevelReader(ProjectContent& content, FileCounter& files, const LayerChoices& choices)
        : content_(content), files_(files), blueprints_(content), layers_(content, choices)
    {
    }

    Result<LevelObjects> read(const Package& package) &&;

private:
    /// Adds its external actors and its Blueprints' values: all that does not depend on where it is placed.
    void complete(LevelContents& contents);
    void addExternalFiles(LevelContents& contents);
    void add(LevelContents contents, const Transform& transform, const std::string& placement);
    void noteStart(const ObjectNode& actor);
    /// Read once, however often it is placed.
    const Result<LevelContents>& contentsNamed(const std::string& package);
    /// `placement` is empty for a streaming sublevel.
    void addNamed(const Sublevel& level, const std::string& placement);
    void noteProblems(const std::string& subject, const LevelContents& contents);

    ProjectContent& content_;
    FileCounter& files_;
    BlueprintLibrary blueprints_;
    LevelLayers layers_;
    std::map<std::string, Result<LevelContents>> named_;
    LevelObjects result_;
    GroupedNotes notes_;
    std::vector<std::string> open_; ///< The levels that the one being read is inside.
    std::size_t actorCount_ = 0;
    bool hasPossessedPawn_ = false;
};

Result<LevelObjects> LevelReader::read(const Package& package) &&
{
    LevelContents contents = contentsOf(package);
    if (contents.actors.empty() && !contents.problems.empty()) {
        return failure(contents.problems.front());
    }
    if (const std::string moved = redirectionOf(package, shortNameOf(package.name())); !moved.empty()) {
        return failure(translatable("core", "it is only a redirector: the asset has moved to %1").arg(moved));
    }
    if (!contents.isLevel && contents.actors.empty()) {
        return failure(
            translatable("core", "this package holds neither a level nor an actor that is placed in one"));
    }
    result_.level = contents.level;
    noteProblems(shortNameOf(package.name()), contents);
    // Only the level that is opened streams others in.
    const std::vector<Sublevel> sublevels = contents.sublevels;
    files_.expect(1);
    files_.advance();
    open_.push_back(lowerCase(contents.level));
    complete(contents);
    add(std::move(contents), {}, {});
    for (const Sublevel& sublevel : sublevels) {
        addNamed(sublevel, {});
    }
    if (files_.isCancelled()) {
        return failure(FileCounter::cancellation());
    }
    result_.layers = layers_.all();
    result_.notes = notes_.sentences();
    append(result_.notes, layers_.notes());
    append(result_.notes, blueprints_.notes());
    return std::move(result_);
}

void LevelReader::complete(LevelContents& contents)
{
    addExternalFiles(contents);
    useBuiltBsp(contents);
    std::erase_if(contents.actors,
                  [&](const ObjectNode& actor) { return isLevelScript(actor, contents.level); });
    for (ObjectNode& actor : contents.actors) {
        if (files_.isCancelled()) {
            return;
        }
        if (const std::string folder = folderPathOf(stringOf(actor, "FolderGuid"), contents.foldersByGuid);
            !folder.empty()) {
            actor.set("FolderPath", quotedForEngine(folder));
        }
        layers_.learnFrom(actor);
        blueprints_.fillIn(actor);
        eraseIdentity(actor);
    }
}

void LevelReader::add(LevelContents contents, const Transform& transform, const std::string& placement)
{
    placeInWorld(contents.actors, transform, notes_);
    std::vector<std::pair<Sublevel, std::string>> instances;
    std::erase_if(contents.actors, [&](const ObjectNode& actor) {
        if (!layers_.shows(actor)) {
            return true;
        }
        noteStart(actor);
        const std::string world = referencedPath(stringOf(actor, "WorldAsset"));
        const bool isInstance = referencedName(actor.className) == "LevelInstance" && !world.empty();
        const std::optional<Transform> place = isInstance ? placeOf(actor) : std::nullopt;
        if (place) {
            instances.emplace_back(Sublevel{world.substr(0, world.find('.')), *place},
                                   (placement.empty() ? contents.level : placement) + "/" + actor.name);
        }
        return place || isBookkeeping(actor);
    });
    actorCount_ += contents.actors.size();
    result_.root.children.push_back(
        {.block = "Map", .name = contents.level, .children = std::move(contents.actors)});
    result_.root.children.back().set(placementKey, quotedForEngine(placement));
    for (const auto& [instance, path] : instances) {
        addNamed(instance, path);
    }
}

void LevelReader::noteStart(const ObjectNode& actor)
{
    // A pawn that the first player takes over outranks a PlayerStart.
    const bool isPossessed = stringOf(actor, "AutoPossessPlayer") == "Player0";
    const bool isStart = referencedName(actor.className).find("PlayerStart") != std::string::npos;
    if (isPossessed ? hasPossessedPawn_ : !isStart || result_.start) {
        return;
    }
    if (const std::optional<Transform> place = placeOf(actor)) {
        result_.start = {place->location, {.yaw = place->rotation.yaw}};
        hasPossessedPawn_ = isPossessed;
    }
}

void LevelReader::addExternalFiles(LevelContents& contents)
{
    std::vector<std::string> files = contents.usesExternalActors
                                         ? content_.externalFiles(contents.level, "__ExternalActors__")
                                         : std::vector<std::string>();
    if (contents.usesExternalActors && files.empty()) {
        notes_.add(
            shortNameOf(contents.level),
            translatable(
                "core",
                "Keeps its actors in files of their own, but none was found in the project's __ExternalActors__ folder."));
    }
    const std::size_t actorFiles = files.size();
    std::ranges::move(content_.externalFiles(contents.level, "__ExternalObjects__"),
                      std::back_inserter(files));
    std::vector<Result<LevelContents>> read(files.size());
    files_.readEach(files.size(), [&](std::size_t index) {
        read[index] = content_.openFile(files[index]).map(contentsOf);
    });

    const auto ownCount = std::ssize(contents.actors);
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::string name = fromPath(toPath(files[index]).filename());
        Result<LevelContents>& external = read[index];
        if (!external) {
            notes_.add(name, translatable("core", "Left out: %1.").arg(external.error().cause));
            continue;
        }
        noteProblems(name, *external);
        contents.foldersByGuid.merge(external->foldersByGuid);
        if (index < actorFiles) {
            std::ranges::move(external->actors, std::back_inserter(contents.actors));
        }
    }
    // Their files' names are random, and they have no load order.
    std::ranges::stable_sort(contents.actors.begin() + ownCount, contents.actors.end(), {}, sortKeyOf);
}

const Result<LevelContents>& LevelReader::contentsNamed(const std::string& package)
{
    const auto [entry, isNew] = named_.try_emplace(lowerCase(package));
    Result<LevelContents>& contents = entry->second;
    if (!isNew) {
        return contents;
    }
    files_.expect(1);
    contents = content_.follow(package + "." + shortNameOf(package), ".umap").map([](const Asset& asset) {
        return contentsOf(asset.package);
    });
    files_.advance();
    if (contents && !contents->isLevel) {
        contents = failure(translatable("core", "its package holds no level"));
    }
    if (contents) {
        noteProblems(shortNameOf(package), *contents);
        complete(*contents);
    }
    return contents;
}

void LevelReader::addNamed(const Sublevel& level, const std::string& placement)
{
    const bool isInstance = !placement.empty();
    const std::string name = shortNameOf(level.package);
    const auto read = [&]() -> Result<LevelContents> {
        if (std::ranges::count(open_, lowerCase(level.package)) > 0) {
            return failure(translatable("core", "it is inside itself"));
        }
        if (open_.size() > mostNesting || result_.root.children.size() >= mostLevels ||
            actorCount_ >= mostActors) {
            return failure(translatable("core", "too many levels or actors have been read already"));
        }
        return contentsNamed(level.package);
    };
    if (files_.isCancelled()) {
        return;
    }
    Result<LevelContents> contents = read();
    if (!contents) {
        notes_.add(name, translatable("core", "This sublevel was left out: %1.").arg(contents.error().cause));
        return;
    }
    if (!isInstance && !layers_.showsSublevel(name, contents->isLightingScenario, level.isAlwaysLoaded)) {
        return;
    }
    if (!level.isAlwaysLoaded) {
        notes_.add(
            name,
            isInstance
                ? translatable("core", "Read as a level instance. How it is placed is inferred.")
                : translatable("core", "Read as a streaming sublevel, whether or not the game loads it."));
    }
    const auto settings =
        std::ranges::find(contents->actors, "/Script/Engine.WorldSettings", &ObjectNode::className);
    const bool hasPivot = isInstance && settings != contents->actors.end();
    const Transform pivot{.location = hasPivot ? vectorOf(*settings, "LevelInstancePivotOffset", Vec3::Zero())
                                               : Vec3::Zero()};
    open_.push_back(lowerCase(level.package));
    add(std::move(*contents), pivot == Transform() ? level.transform : compose(level.transform, pivot),
        placement);
    open_.pop_back();
}

void LevelReader::noteProblems(const std::string& subject, const LevelContents& contents)
{
    for (const std::string& label : contents.oldVolumes) {
        notes_.add(
            label,
            translatable(
                "core",
                "Saved before Unreal 4.25, which changes such a volume's exposure on loading. Only part of that rule is known, so it may be a stop off."));
    }
    for (const Message& problem : contents.problems) {
        notes_.add(subject, translatable("core", "Left out %1.").arg(problem));
    }
}

} // namespace

Result<LevelObjects> readLevel(const Package& package, ProjectContent& content, const Progress& progress)
{
    FileCounter files(progress);
    return readLevelWith({}, package, content, files);
}

Result<LevelObjects> readLevelWith(const LayerChoices& choices, const Package& package,
                                   ProjectContent& content, FileCounter& files)
{
    return LevelReader(content, files, choices).read(package);
}

} // namespace luxbench
