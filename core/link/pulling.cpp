#include "core/link/pulling.h"

#include "core/base/encoding.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/project/engine_install.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/identity.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench {
namespace {

bool isOnDisk(const std::string& path)
{
    std::error_code ignored;
    return !path.empty() && std::filesystem::exists(toPath(path), ignored);
}

/// Whoever answered chose the path, and on Windows to open a share is to log in there.
bool isOnThisComputer(const std::string& folder)
{
    return folder.find_first_not_of("/\\") <= 1;
}

std::optional<UnrealProject> projectOf(const EditorInfo& editor)
{
    if (!isOnThisComputer(editor.projectFolder)) {
        return std::nullopt;
    }
    Result<UnrealProject> project =
        openUnrealProject(editor.projectFolder + "/" + editor.project + ".uproject");
    return project ? std::optional(std::move(*project)) : std::nullopt;
}

std::string savedFileIn(const std::optional<UnrealProject>& project, const std::string& level)
{
    const std::string file = project ? fileOfPackage(*project, level, ".umap") : "";
    return isOnDisk(file) ? file : "";
}

bool keepsActorsInOwnFiles(const std::optional<UnrealProject>& project, std::string level)
{
    const std::size_t mountEnd = level.find('/', 1);
    return project && mountEnd != std::string::npos &&
           isOnDisk(fileOfPackage(*project, level.insert(mountEnd, "/__ExternalActors__"), ""));
}

void gatherActorNames(const ObjectNode& node, std::set<std::string>& names)
{
    for (const ObjectNode& child : node.children) {
        child.is("Actor") ? void(names.insert(child.name)) : gatherActorNames(child, names);
    }
}

void setLevel(Actor& actor, const std::string& level)
{
    Origin origin = *actor.origin;
    origin.level = level;
    actor.origin = Shared(std::move(origin));
}

/// Fills in all but the reply. Returns the notes.
Result<Messages> readLiveText(LiveLevel& live, const std::string& bytes, OpenRequest request)
{
    Messages notes;
    const Result<ObjectNode> root =
        decodeText(bytes).and_then([&notes](const std::string& text) { return parseT3d(text, notes); });
    if (!root) {
        return failure(root);
    }
    gatherActorNames(*root, live.namesInText);
    request.usesBackdrop = false;
    return openSceneBytes(bytes, "level.t3d", request).map([&live](OpenedScene opened) {
        live.text = std::move(opened.scene);
        for (Actor& actor : live.text.actors) {
            if (actor.origin && actor.origin->level.empty()) {
                setLevel(actor, live.reply.level);
            }
        }
        return std::move(opened.notes);
    });
}

bool anyOriginIn(const Scene& scene, const std::function<bool(const Origin&)>& test)
{
    const auto passes = [&test](const Actor& actor) { return actor.origin && test(*actor.origin); };
    return std::ranges::any_of(scene.actors, passes) ||
           (scene.backdrop && std::ranges::any_of(scene.backdrop->prototypes(), passes));
}

void forEachActorOf(const Scene& scene, const std::function<void(const Actor&)>& visit)
{
    std::ranges::for_each(scene.actors, visit);
    forEachInstance(scene, [&](const Instance& instance) { visit(scene.backdrop->actorOf(instance)); });
}

/// A paste does not say which level it came from. The same name and label in the editor's level do.
void recognisePasted(Scene& scene, const LiveLevel& live)
{
    std::set<std::pair<std::string, std::string>> known;
    for (const Actor& actor : live.text.actors) {
        if (actor.origin) {
            known.emplace(actor.origin->actorName, actor.origin->actorLabel);
        }
    }
    ActorIds pasted;
    forEachActorOf(scene, [&](const Actor& actor) {
        if (actor.origin && actor.origin->level.empty() &&
            known.contains({actor.origin->actorName, actor.origin->actorLabel})) {
            pasted.push_back(actor.id);
        }
    });
    liftInstances(scene, pasted);
    for (const ActorId id : pasted) {
        setLevel(*scene.find(id), live.reply.level);
    }
}

/// For a scene that follows no level: its meshes that belong to the editor's. syncLastRead adds the actors.
Scene instancesAlsoIn(const Scene& ours, const Pulled& pulled)
{
    std::set<std::string> looseLabels;
    forEachActorOf(pulled.scene, [&](const Actor& actor) {
        if (!actor.origin) {
            looseLabels.insert(actor.label);
        }
    });
    ActorIds others = ours.ids();
    forEachInstance(ours, [&](const Instance& instance) {
        const Shared<Origin>& origin = ours.backdrop->prototypes()[instance.prototype].origin;
        if (origin ? origin->level.empty() : !looseLabels.contains(instance.label)) {
            others.push_back(instance.id);
        }
    });
    Scene read = ours;
    liftInstances(read, others);
    read.remove(others);
    return read;
}

} // namespace

std::string savedFileOf(const EditorInfo& editor, const std::string& level)
{
    return savedFileIn(projectOf(editor), level);
}

Result<Pulled> pullFromEditor(EditorSession& session, PullScope scope, OpenRequest request,
                              const Patience& patience)
{
    const bool isSelection = scope == PullScope::Selection;
    Result<PullReply> reply = session
                                  .call("pull",
                                        fmt::format("{{'selected': {}, 'light_values': {}}}",
                                                    isSelection ? "True" : "False", lightValuesRequest()),
                                        patience)
                                  .and_then(readPullReply);
    const Result<std::string> bytes = reply ? session.takeFile("t3d", mostFileBytes) : failure(reply);
    if (!bytes) {
        return failure(bytes);
    }
    if (isSelection && reply->actors.empty()) {
        return failure(translatable("core", "nothing is selected in the editor"));
    }
    request.project = request.project ? request.project : projectOf(session.editor());
    request.assumed.engine = findEngine(session.editor().release()).value_or(request.assumed.engine);
    if (request.engineFolder.empty() && isOnThisComputer(session.editor().engineFolder)) {
        request.engineFolder = engineFolderAt(session.editor().engineFolder).value_or("");
    }
    request.usesBackdrop = true;
    request.progress = [&patience](std::size_t, std::size_t) { return !patience.stop.stop_requested(); };
    const bool listsEveryActor = !isSelection && !keepsActorsInOwnFiles(request.project, reply->level);
    Pulled pulled{
        {.reply = std::move(*reply), .isSelection = isSelection, .listsEveryActor = listsEveryActor}};
    const Result<Messages> textNotes = readLiveText(pulled.live, *bytes, request);
    if (!textNotes) {
        return tl::unexpected(unusableAnswer({textNotes.error().message()}));
    }
    const Scene& text = pulled.live.text;
    Scene base{.project = text.project, .workPlane = text.workPlane, .unrealProject = text.unrealProject};
    pulled.notes = *textNotes;
    if (const std::string file = savedFileIn(request.project, pulled.live.reply.level);
        !isSelection && !file.empty()) {
        Result<OpenedScene> saved = openScene(file, request);
        if (!saved) {
            return failure(saved);
        }
        base = std::move(saved->scene);
        pulled.notes = std::move(saved->notes);
        pulled.notes.push_back(translatable(
            "core",
            "Foliage, landscape, BSP, the meshes of sublevels and unloaded actors are as they were last saved."));
    } else if (!request.project) {
        pulled.notes.push_back(translatable(
            "core", "The editor's project was not found, so its meshes and settings are not known."));
    }
    // A selection's lights in sublevels are found later, among those of the scene that it is merged with.
    Messages overlayNotes;
    pulled.scene = overlaid(std::move(base), pulled.live, isSelection ? overlayNotes : pulled.notes);
    return pulled;
}

void syncLastRead(Scene& scene)
{
    if (!scene.lastRead) {
        return;
    }
    Scene read = withLifted(*scene.lastRead, scene.ids());
    std::vector<Actor> added;
    for (const Actor& actor : scene.actors) {
        Actor* known = read.find(actor.id);
        if (!actor.origin || actor.origin->level.empty() ||
            (known != nullptr && known->origin == actor.origin)) {
            continue;
        }
        Actor now = asRead(actor);
        now.label = actor.origin->componentName.empty() ? actor.origin->actorLabel
                    : known != nullptr                  ? known->label
                                                        : now.label;
        now.parent = known != nullptr ? known->parent : now.parent;
        now.folder = known != nullptr ? known->folder : now.folder;
        (known != nullptr ? *known : added.emplace_back()) = std::move(now);
    }
    std::ranges::move(added, std::back_inserter(read.actors));
    std::ranges::sort(read.actors, {}, &Actor::id);
    mendAttachments(read);
    settleInstances(read);
    scene.lastRead = std::make_shared<const Scene>(std::move(read));
}

Reloaded mergePulled(const Scene& ours, const Pulled& pulled, Messages& notes)
{
    Scene scene = ours;
    recognisePasted(scene, pulled.live);
    if (!scene.lastRead) {
        scene.lastRead = std::make_shared<const Scene>(instancesAlsoIn(scene, pulled));
    }
    syncLastRead(scene);
    // What came from a level that the editor does not have open was not deleted there.
    std::map<std::string, bool> isOpen{{pulled.live.reply.level, true}};
    ActorIds foreign;
    forEachActorOf(*scene.lastRead, [&](const Actor& actor) {
        if (!actor.origin || pulled.live.isSelection) {
            return;
        }
        const auto [level, isNew] = isOpen.try_emplace(actor.origin->level);
        level->second = isNew ? holdsLevel(pulled.scene, level->first) : level->second;
        if (!level->second) {
            foreign.push_back(actor.id);
        }
    });
    Scene read = withLifted(*scene.lastRead, foreign);
    read.remove(foreign);
    scene.lastRead = std::make_shared<const Scene>(read);

    append(notes, pulled.notes);
    Reloaded merged = mergeReloaded(
        scene, pulled.live.isSelection ? overlaid(std::move(read), pulled.live, notes) : pulled.scene);
    if (allIdsOf(ours).empty()) {
        merged.scene.workPlane = pulled.scene.workPlane;
    }
    if (merged.scene.unrealProject.empty()) {
        merged.scene.unrealProject = pulled.scene.unrealProject;
    }
    return merged;
}

bool holdsLevel(const Scene& scene, const std::string& level)
{
    return anyOriginIn(scene, [&level](const Origin& origin) { return origin.level == level; });
}

bool holdsAnyLevel(const Scene& scene)
{
    return anyOriginIn(scene, [](const Origin& origin) { return !origin.level.empty(); });
}

} // namespace luxbench
