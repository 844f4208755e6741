#include "core/formats/python/script_plan.h"

#include "core/base/text.h"
#include "core/formats/python/python_text.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/export_rules.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/blueprint_values.h"
#include "core/scene/change_set.h"
#include "core/scene/identity.h"
#include "core/scene/lighting.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace luxbench {
namespace {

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

/// Puts the actor's place into `place`, and returns its other values.
Dict pythonValuesOf(const Actor& actor, const std::vector<const Property*>& chosen,
                    const EngineVersion& engine, Dict& place)
{
    Dict values;
    std::map<std::string, Dict> structs;
    for (const Property* property : chosen) {
        if (property->isUnknownOn(actor)) {
            continue;
        }
        const Value value = property->get(actor);
        if (property->category == Category::Transform) {
            place.emplace_back(property->key, pythonValue(*property, value));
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
    for (const auto& [name, members] : structs) {
        values.emplace_back(name, textOf(members, 3));
    }
    return values;
}

/// Completes a change that names its actor with where the values go, and the values.
Dict withValues(Dict change, const Actor& actor, std::string_view ownComponent,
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
    const std::size_t sizeUnmoved = change.size();
    const Dict values = pythonValuesOf(actor, toSet, engine, change);
    if (change.size() > sizeUnmoved && !ownComponent.empty()) {
        change.emplace_back("moves_alone", "True");
    }
    change.emplace_back("values", textOf(values, 2));
    return change;
}

/// Why the editor cannot take these values; empty if it can.
Message whyNotUpdated(const Actor& was, const Actor& actor, const std::vector<const Property*>& toSet)
{
    if (actor.origin->actorName.empty() && !toSet.empty()) {
        return translatable(
            "core",
            "Left out: it was copied without its actor, so no script can find it. Copy it back as a component.");
    }
    // The rest must stay out too: a new unit with the old number could be 625 times too bright.
    if (std::ranges::any_of(toSet, [&](const Property* property) {
            return isScripted(actor, *property) && !isSameValue(property->get(was), property->get(actor));
        })) {
        return translatable("core", "Left out, as the editor would undo part of the change. %1")
            .arg(scriptedValuesNote(actor));
    }
    return {};
}

/// Empty if nothing has changed that the script can send.
std::optional<ScriptChange> updateOf(const Actor& was, Actor actor, const EngineVersion& engine,
                                     GroupedNotes& notes)
{
    const Origin& origin = *actor.origin;
    if (was.kind() != actor.kind()) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "Left out: it has become another kind of light. Delete it in the editor, and paste this one."));
        return std::nullopt;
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
    if (const Message reason = whyNotUpdated(was, actor, toSet); !reason.isEmpty()) {
        notes.add(actor.label, reason);
        return std::nullopt;
    }

    ScriptChange update{was, was, {actor.id}};
    for (const Property* property : toSet) {
        property->set(update.after, property->get(actor));
        update.after.unknown.reset(property->index);
    }
    Dict change{{"label", pythonString(origin.actorLabel)}, {"name", pythonString(origin.actorName)}};
    if (!origin.level.empty()) {
        change.emplace_back("level", pythonString(origin.level));
    }
    Dict old;
    if (origin.componentName.empty() && actor.label != origin.actorLabel && !trimmed(actor.label).empty()) {
        change.emplace_back("new_label", pythonString(actor.label));
        old.emplace_back("label", pythonString(origin.actorLabel));
        update.after.label = actor.label;
    } else if (toSet.empty()) {
        return std::nullopt;
    }
    change = withValues(std::move(change), actor, origin.componentName, toSet, engine);
    std::ranges::move(pythonValuesOf(was, toSet, engine, old), std::back_inserter(old));
    change.emplace_back("was", textOf(old, 2));
    update.text = textOf(change, 1);
    return update;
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

ScriptChange spawnOf(Actor actor, const EngineVersion& engine, GroupedNotes& notes)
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
    change = withValues(std::move(change), actor, {}, propertiesToSet(actor, base, engine), engine);
    return {std::nullopt, actor, {actor.id}, textOf(change, 1)};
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

std::vector<ScriptChange> updatesOf(const Scene& scene, const ActorIds& ids, GroupedNotes& notes)
{
    const std::set<std::string> repeated = repeatedObjectsIn(scene);
    std::map<std::string, std::size_t> indexByObject;
    std::vector<ScriptChange> updates;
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
        const std::optional<ScriptChange> update = updateOf(was, is, scene.engine(), notes);
        if (!update) {
            continue;
        }
        const auto [first, isFirst] = indexByObject.emplace(object, updates.size());
        if (isFirst) {
            updates.push_back(*update);
        } else if (updates[first->second].text == update->text) {
            updates[first->second].ids.push_back(is.id);
        } else {
            notes.add(
                is.label,
                translatable(
                    "core",
                    "Its copies here were changed in different ways, but the editor has only one. The first change is sent."));
        }
        if (isFirst && repeated.contains(object)) {
            notes.add(
                is.label,
                translatable(
                    "core",
                    "It is here more than once, but is one actor in the editor. The change goes to every copy."));
        }
    }
    return updates;
}

void addSpawns(std::vector<ScriptChange>& changes, const Scene& scene, const ActorIds& ids,
               GroupedNotes& notes)
{
    for (const Actor& actor : actorsToCreate(withLifted(scene, ids), ids, notes)) {
        changes.push_back(spawnOf(actor, scene.engine(), notes));
    }
}

} // namespace

bool wasRead(const Scene& scene, ActorId id)
{
    const Instance* instance = findInstance(scene, id);
    const Actor* actor =
        instance != nullptr ? &scene.backdrop->prototypes()[instance->prototype] : scene.find(id);
    return actor != nullptr && actor->origin;
}

ScriptPlan planUpdate(const Scene& scene, const ActorIds& ids)
{
    GroupedNotes notes;
    ScriptPlan plan{updatesOf(scene, ids, notes)};
    // What was read is never spawned: it is in the level already.
    ActorIds toSpawn = ids;
    std::erase_if(toSpawn, [&scene](ActorId id) { return wasRead(scene, id); });
    addSpawns(plan.changes, scene, toSpawn, notes);
    plan.notes = notes.sentences();

    Scene chosen = withActorsOnly(scene);
    const std::set<ActorId> isChosen(ids.begin(), ids.end());
    std::erase_if(chosen.actors, [&isChosen](const Actor& actor) { return !isChosen.contains(actor.id); });
    append(plan.notes, blueprintAdvice(sceneAsRead(chosen), chosen));
    return plan;
}

ScriptPlan planSpawning(const Scene& scene, const ActorIds& ids)
{
    GroupedNotes notes;
    ScriptPlan plan;
    addSpawns(plan.changes, scene, ids, notes);
    plan.notes = notes.sentences();
    return plan;
}

std::string listText(const std::vector<ScriptChange>& changes)
{
    std::string text = changes.empty() ? "[" : "[\n";
    for (const ScriptChange& change : changes) {
        text += "    " + change.text + ",\n";
    }
    return text + "]";
}

std::string scriptTemplate()
{
    const std::initializer_list<unsigned char> bytes{
#include "update_level_py.inc"
    };
    return {bytes.begin(), bytes.end()};
}

} // namespace luxbench
