#include "core/formats/python/python_script.h"

#include "core/base/text.h"
#include "core/formats/python/python_text.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/export_rules.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/change_set.h"
#include "core/scene/identity.h"
#include "core/scene/lighting.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace luxbench {
namespace {

constexpr const char* scriptTemplate =
#include "update_level.inc"
    ;
constexpr std::string_view emptyChanges = "CHANGES: List[Change] = []";

/// Keys and the Python text of their values, in order.
using Dict = std::vector<std::pair<std::string, std::string>>;

std::string textOf(const Dict& dict, std::size_t depth)
{
    std::string text = "{";
    for (const auto& [key, value] : dict) {
        text += fmt::format("\n{:{}}\"{}\": {},", "", 4 * (depth + 1), key, value);
    }
    return text + (dict.empty() ? "}" : fmt::format("\n{:{}}}}", "", 4 * depth));
}

/// Completes a change that names its actor with where the values go, and the values.
std::string changeText(Dict change, const Actor& actor, std::string_view ownComponent,
                       const std::vector<const Property*>& toSet, const EngineVersion& engine)
{
    const ActorClass& actorClass = classOf(actor.kind());
    if (actor.volume() != nullptr && ownComponent.empty()) {
        change.emplace_back("class", pythonString(actorClass.engineName));
    } else {
        change.emplace_back("class", pythonString(componentClassOf(actor)));
        change.emplace_back("component",
                            pythonString(ownComponent.empty() ? actorClass.componentName : ownComponent));
    }
    Dict values;
    std::map<std::string, Dict> structs;
    bool isMoved = false;
    for (const Property* property : toSet) {
        const Value value = property->get(actor);
        if (property->category == Category::Transform) {
            change.emplace_back(property->key, pythonValue(*property, value));
            isMoved = true;
            continue;
        }
        const std::string_view within = structOf(*property, actor);
        Dict& holder = within.empty() ? values : structs[pythonName(within)];
        const std::string name = pythonName(property->engineNameIn(engine));
        const bool hasValue = !std::holds_alternative<std::monostate>(value);
        if (property->exposureField) {
            holder.emplace_back("override_" + name, hasValue ? "True" : "False");
        }
        if (hasValue) {
            holder.emplace_back(name, pythonValue(*property, value));
        }
    }
    if (isMoved && !ownComponent.empty()) {
        change.emplace_back("moves_alone", "True");
    }
    for (const auto& [name, members] : structs) {
        values.emplace_back(name, textOf(members, 3));
    }
    change.emplace_back("values", textOf(values, 2));
    return "    " + textOf(change, 1) + ",\n";
}

/// Empty if nothing has changed that the script can send.
std::string updateText(const Actor& was, Actor actor, const EngineVersion& engine, GroupedNotes& notes)
{
    const Origin& origin = *actor.origin;
    if (was.kind() != actor.kind()) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "Left out: it has become another kind of light. Delete it in the editor, and paste this one."));
        return {};
    }
    if (const Light* light = actor.light()) {
        if (light->intensity != was.light()->intensity || light->unit != was.light()->unit) {
            makeUnitSafe(actor, engine, notes);
        }
        if (light->profile != was.light()->profile && light->profile &&
            light->iesTexture == was.light()->iesTexture) {
            notes.add(actor.label,
                      translatable("core",
                                   "The script cannot send its profile: import the IES file and assign it."));
        }
    }
    std::vector<const Property*> toSet = propertiesToSet(actor, was, engine);
    // Python cannot reach this switch, and it does nothing once the unit is no longer EV.
    std::erase(toSet, &propertyFor(PropertyId::RequiresBrokenEvMath));

    if (origin.actorName.empty() && !toSet.empty()) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "Left out: it was copied without its actor, so no script can find it. Copy it back as a component."));
        return {};
    }
    Dict change{{"label", pythonString(origin.actorLabel)}, {"name", pythonString(origin.actorName)}};
    if (!origin.level.empty()) {
        change.emplace_back("level", pythonString(origin.level));
    }
    if (origin.componentName.empty() && actor.label != origin.actorLabel && !trimmed(actor.label).empty()) {
        change.emplace_back("new_label", pythonString(actor.label));
    } else if (toSet.empty()) {
        return {};
    }
    return changeText(std::move(change), actor, origin.componentName, toSet, engine);
}

/// The editor gives a new volume its default cube, so any other brush becomes the box around it.
void fitDefaultBrush(Actor& actor, GroupedNotes& notes)
{
    const Volume& volume = *actor.volume();
    if (!volume.brush || volume.isUnbound) {
        return;
    }
    const Eigen::AlignedBox3d bounds = boundsOf(*volume.brush);
    actor.transform.location = transformPoint(actor.transform, bounds.center());
    actor.transform.scale.array() *= bounds.sizes().array() / boundsOf(cubeBrush()).sizes().array();
    const auto isCorner = [&bounds](const Vec3& point) {
        return (point - bounds.min()).cwiseMin(bounds.max() - point).maxCoeff() < 0.01;
    };
    if (!std::ranges::all_of(volume.brush->polygons, [&](const Polygon& polygon) {
            return polygon.size() == 4 && std::ranges::all_of(polygon, isCorner);
        })) {
        notes.add(actor.label,
                  translatable("core", "It is spawned as the box around its brush. T3D keeps the shape."));
    }
}

std::string spawnText(Actor actor, const EngineVersion& engine, GroupedNotes& notes)
{
    if (actor.volume() != nullptr) {
        fitDefaultBrush(actor, notes);
    }
    // The editor's factory changes some class defaults, and a second run starts from the first one's values.
    Actor base = classDefaultActor(actor.kind(), engine);
    for (const Property& property : properties()) {
        base.unknown[property.index] = property.appliesTo(actor, engine);
    }
    const std::string_view className = classOf(actor.kind()).engineName;
    Dict change{{"label", pythonString(trimmed(actor.label).empty() ? className : actor.label)},
                {"spawn", pythonString(className)}};
    if (!actor.folder.empty()) {
        change.emplace_back("folder", pythonString(actor.folder));
    }
    return changeText(std::move(change), actor, {}, propertiesToSet(actor, base, engine), engine);
}

/// The objects of the editor that are here more than once: their level is placed twice, or they were pasted
/// twice.
std::set<std::string> repeatedObjectsIn(const Scene& scene)
{
    std::set<std::string> seen;
    std::set<std::string> repeated;
    const auto count = [&](const Actor& actor) {
        if (actor.origin && !seen.insert(editorObjectOf(*actor.origin)).second) {
            repeated.insert(editorObjectOf(*actor.origin));
        }
    };
    std::ranges::for_each(scene.actors, count);
    if (!scene.takenInstances.empty()) {
        forEachInstance(scene, [&](const Instance& instance) { count(scene.backdrop->actorOf(instance)); });
    }
    return repeated;
}

/// Moving an actor carries along what is attached to it, so those must be placed after it.
std::pair<std::size_t, bool> placingOrder(const Scene& scene, const Actor& actor)
{
    std::size_t depth = 0;
    for (const Actor* above = scene.find(actor.parent); above != nullptr && depth < scene.actors.size();
         above = scene.find(above->parent)) {
        ++depth;
    }
    return {depth, !actor.origin->componentName.empty()};
}

/// The edits among `ids` to what was read, in the order in which the script must make them.
std::vector<std::pair<Actor, Actor>> editsToSend(const Scene& scene, ActorIds ids)
{
    std::ranges::sort(ids);
    const ChangeSet unsent = changesSinceRead(scene);
    std::vector<std::pair<Actor, Actor>> edits;
    for (const auto& [before, after] : unsent.actors()) {
        if (before && after && std::ranges::binary_search(ids, after->id)) {
            edits.emplace_back(*before, *after);
        }
    }
    std::ranges::sort(edits, {}, [&scene](const auto& edit) {
        return std::pair(placingOrder(scene, edit.second), edit.second.id);
    });
    return edits;
}

/// Adds the actors that it changes to `written`.
std::string updatesText(const Scene& scene, const ActorIds& ids, ActorIds& written, GroupedNotes& notes)
{
    const std::set<std::string> repeated = repeatedObjectsIn(scene);
    std::map<std::string, std::string> sent;
    std::string text;
    for (auto& [was, is] : editsToSend(scene, ids)) {
        const std::string object = editorObjectOf(*is.origin);
        if (repeated.contains(object) && !is.origin->level.empty() && is.transform != was.transform) {
            is.transform = was.transform;
            notes.add(
                is.label,
                translatable(
                    "core",
                    "Its move is left out: its level is placed more than once. Move it in the editor."));
        }
        const std::string update = updateText(was, is, scene.engine(), notes);
        if (update.empty()) {
            continue;
        }
        const auto [first, isFirst] = sent.emplace(object, update);
        if (isFirst) {
            text += update;
        }
        if (first->second != update) {
            notes.add(
                is.label,
                translatable(
                    "core",
                    "Its copies here were changed in different ways, but the editor has only one. The first change is sent."));
            continue;
        }
        written.push_back(is.id);
        if (isFirst && repeated.contains(object)) {
            notes.add(
                is.label,
                translatable(
                    "core",
                    "It is here more than once, but is one actor in the editor. The change goes to every copy."));
        }
    }
    return text;
}

bool wasRead(const Scene& scene, ActorId id)
{
    const Instance* instance = findInstance(scene, id);
    const Actor* actor =
        instance != nullptr ? &scene.backdrop->prototypes()[instance->prototype] : scene.find(id);
    return actor != nullptr && actor->origin;
}

} // namespace

T3dExport writePython(const Scene& scene, const ActorIds& ids, ScriptMode mode)
{
    // What was read is never spawned: it is in the level already.
    ActorIds toSpawn = ids;
    if (mode == ScriptMode::InPlace) {
        std::erase_if(toSpawn, [&scene](ActorId id) { return wasRead(scene, id); });
    }
    T3dExport result;
    GroupedNotes notes;
    std::string changes = mode == ScriptMode::InPlace ? updatesText(scene, ids, result.written, notes) : "";
    for (const Actor& actor : actorsToCreate(withLifted(scene, toSpawn), toSpawn, notes)) {
        changes += spawnText(actor, scene.engine(), notes);
        if (result.written.empty() || result.written.back() != actor.id) {
            result.written.push_back(actor.id);
        }
    }
    result.text = scriptTemplate;
    result.notes = notes.sentences();
    if (!changes.empty()) {
        result.text.insert(result.text.find(emptyChanges) + emptyChanges.size() - 1, "\n" + changes);
    } else if (toSpawn.size() < ids.size() && result.notes.empty()) {
        result.notes.push_back(translatable(
            "core",
            "Nothing has changed since the actors were read, so the script does nothing. To spawn them in another level, export Python as new actors (--format python-new)."));
    }
    return result;
}

} // namespace luxbench
