#include "core/formats/python/python_script.h"

#include "core/base/text.h"
#include "core/formats/python/python_text.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/export_rules.h"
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

/// Empty if nothing has changed.
std::string updateText(Actor actor, const EngineVersion& engine, GroupedNotes& notes)
{
    const Origin& origin = *actor.origin;
    const Actor was = asRead(actor);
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

/// Of several copies of one object, the first stands for it and the others are new.
std::set<ActorId> actorsInTheLevel(const Scene& scene)
{
    std::set<std::array<std::string_view, 4>> objects;
    std::set<ActorId> ids;
    for (const Actor& actor : scene.actors) {
        const Origin* origin = actor.origin.get();
        if (origin != nullptr && asRead(actor).kind() == actor.kind() &&
            objects.insert({origin->level, origin->actorName, origin->actorLabel, origin->componentName})
                .second) {
            ids.insert(actor.id);
        }
    }
    return ids;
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

} // namespace

T3dExport writePython(const Scene& scene, const ActorIds& ids, ScriptMode mode)
{
    const std::set<ActorId> existing =
        mode == ScriptMode::InPlace ? actorsInTheLevel(scene) : std::set<ActorId>();
    std::vector<const Actor*> toUpdate;
    ActorIds toSpawn;
    for (const ActorId id : ids) {
        if (existing.contains(id)) {
            toUpdate.push_back(scene.find(id));
        } else {
            toSpawn.push_back(id);
        }
    }
    std::ranges::sort(toUpdate, {}, [&scene](const Actor* actor) {
        return std::pair(placingOrder(scene, *actor), actor->id);
    });

    T3dExport result;
    GroupedNotes notes;
    std::string changes;
    for (const Actor* actor : toUpdate) {
        if (const std::string text = updateText(*actor, scene.engine(), notes); !text.empty()) {
            changes += text;
            result.written.push_back(actor->id);
        }
    }
    for (const Actor& actor : actorsToCreate(scene, toSpawn, notes)) {
        changes += spawnText(actor, scene.engine(), notes);
        if (result.written.empty() || result.written.back() != actor.id) {
            result.written.push_back(actor.id);
        }
    }
    result.text = scriptTemplate;
    result.notes = notes.sentences();
    if (!changes.empty()) {
        result.text.insert(result.text.find(emptyChanges) + emptyChanges.size() - 1, "\n" + changes);
    } else if (!toUpdate.empty() && result.notes.empty()) {
        result.notes.push_back(translatable(
            "core",
            "Nothing has changed since the actors were read, so the script does nothing. To spawn them in another level, export Python as new actors (--format python-new)."));
    }
    return result;
}

} // namespace luxbench
