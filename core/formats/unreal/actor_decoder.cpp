#include "core/formats/unreal/actor_decoder.h"

#include "core/base/grouped_notes.h"
#include "core/base/text.h"
#include "core/formats/unreal/actor_encoder.h"
#include "core/formats/unreal/brush_objects.h"
#include "core/formats/unreal/components.h"
#include "core/formats/unreal/object_properties.h"
#include "core/formats/unreal/value_text.h"
#include "core/scene/lighting.h"

#include <algorithm>
#include <map>

namespace luxbench {
namespace {

std::string stringOf(const ObjectNode& node, std::string_view key)
{
    const ObjectLine* line = node.line(key);
    return line != nullptr ? unquoted(line->value) : std::string();
}

/// Whether the component's missing lines are set in a Blueprint or a game's C++ class.
bool inheritsFromUnreadClass(const ObjectNode& owner, const ObjectNode& component)
{
    if (!component.archetype.empty()) {
        const std::string path = referencedPath(component.archetype);
        return path.starts_with('/') ? !startsWithIgnoringCase(path, "/Script/Engine.")
                                     : !isEngineClass(owner.className);
    }
    return !isEngineClass(owner.className) &&
           !equalsIgnoringCase(stringOf(component, "CreationMethod"), "Instance");
}

void markUnknown(Actor& actor, const std::bitset<mostProperties>& present)
{
    for (const Property& property : properties()) {
        const bool isInherited = property.home == Home::Component && property.category != Category::Transform;
        actor.unknown[property.index] =
            isInherited && property.belongsTo(actor.kind()) && !present[property.index];
    }
}

class Decoder {
public:
    explicit Decoder(const ProjectSettings& project) { loaded_.scene.project = project; }

    Result<void> decodeAllIn(ObjectNode& container);
    LoadedScene finish() &&;

private:
    Result<void> decodeActor(ObjectNode& node);
    Result<Actor> decodePlainActor(ObjectNode& node, const ActorClass& actorClass);
    Result<Actor> decodeComponent(const ObjectNode& owner, const ComponentTree& tree, ObjectNode component,
                                  ActorKind kind);
    Result<void> decodeVolume(ObjectNode& holder, Actor& actor);

    LoadedScene loaded_;
    std::map<std::string, int> skippedClasses_;
    GroupedNotes actorNotes_;
};

Result<void> Decoder::decodeAllIn(ObjectNode& container)
{
    for (ObjectNode& child : container.children) {
        Result<void> done;
        if (child.is("Actor")) {
            done = decodeActor(child);
        } else if (child.is("Object")) {
            // A copy from the Components panel has no actor around it.
            ObjectNode owner{.block = "Actor", .name = child.name, .children = {child}};
            done = decodeActor(owner);
        } else {
            done = decodeAllIn(child);
        }
        if (!done) {
            return done;
        }
        child = {};
    }
    return {};
}

Result<void> Decoder::decodeActor(ObjectNode& node)
{
    const ActorClass* actorClass = findActorClass(node.className);
    if (actorClass != nullptr) {
        adoptMainComponent(node, *actorClass, loaded_.notes);
    }
    const std::string label = node.line("ActorLabel") != nullptr ? stringOf(node, "ActorLabel") : node.name;
    const std::string folder = stringOf(node, "FolderPath");
    const bool isChildActor = node.line("ParentComponent") != nullptr;

    const ComponentTree tree(node, loaded_.scene.engine());
    std::vector<std::pair<std::string, Actor>> found;
    for (const ObjectNode& child : node.children) {
        const std::optional<ActorKind> kind = kindOfComponent(child);
        if (kind && (actorClass == nullptr || child.name != actorClass->componentName)) {
            Result<Actor> actor = decodeComponent(node, tree, child, *kind);
            if (!actor) {
                return failure(actor);
            }
            found.emplace_back(child.name, std::move(*actor));
        }
    }
    const bool isPlaced = tree.hasRootLocation();
    if (actorClass != nullptr) {
        // The extra components are actors of their own now.
        for (const auto& [name, actor] : found) {
            removeComponent(node, name);
        }
        Result<Actor> actor = decodePlainActor(node, *actorClass);
        if (!actor) {
            return failure(actor);
        }
        found.emplace(found.begin(), "", std::move(*actor));
    }
    if (found.empty()) {
        const bool isBareComponent = node.className.empty() && !node.children.empty();
        ++skippedClasses_[referencedName(isBareComponent ? node.children.front().className : node.className)];
    }
    for (auto& [name, actor] : found) {
        actor.label = found.size() > 1 && !name.empty() ? std::string(label).append(".").append(name) : label;
        actor.folder = folder;
        if (Light* light = actor.light()) {
            applyLoadRules(*light);
            actor.unknown[propertyFor("location").index] = isChildActor && !isPlaced && isLocal(light->kind);
        } else if (!actor.ownerClass.empty()) {
            actorNotes_.add(
                actor.label,
                translatable(
                    "core",
                    "Settings made in its Blueprint or C++ class are not in the text; the defaults are assumed."));
        }
        if (const Volume* volume = actor.volume(); volume != nullptr && !volume->brush) {
            actorNotes_.add(
                actor.label,
                translatable("core", "Bounded, but the text has no brush for it, so it is applied nowhere."));
        }
        loaded_.scene.add(std::move(actor));
    }
    return {};
}

Result<Actor> Decoder::decodePlainActor(ObjectNode& node, const ActorClass& actorClass)
{
    Actor actor = classDefaultActor(actorClass.kind, loaded_.scene.engine());
    ObjectNode& component = *node.child(actorClass.componentName);
    if (const auto taken = takeProperties(component, Home::Component, actor, loaded_.notes); !taken) {
        return failure(taken);
    }
    // An attached actor is written with world values, so its parent plays no part.
    component.erase("AttachParent");
    if (actor.volume() != nullptr) {
        if (const Result<void> done = decodeVolume(node, actor); !done) {
            return failure(done);
        }
    }
    actor.unmodelled = unmodelledPart(std::move(node), actorClass);
    return actor;
}

Result<Actor> Decoder::decodeComponent(const ObjectNode& owner, const ComponentTree& tree,
                                       ObjectNode component, ActorKind kind)
{
    const Result<Transform> transform = tree.worldTransformOf(component);
    if (!transform) {
        return failure(transform);
    }
    Actor actor = classDefaultActor(kind, loaded_.scene.engine());
    const bool isInherited = inheritsFromUnreadClass(owner, component);
    actor.ownerClass = isInherited ? referencedName(owner.className) : "";
    if (actor.isLocalLight()) {
        actor.light()->mobility = Mobility::Movable;
    }
    const auto present = takeProperties(component, Home::Component, actor, loaded_.notes);
    if (!present) {
        return failure(present);
    }
    actor.transform = *transform;
    if (isInherited && actor.light() != nullptr) {
        markUnknown(actor, *present);
    }
    detach(component);

    // It will be exported as an actor of its own, so what is left goes where that actor keeps it.
    ObjectNode standIn{.block = "Actor"};
    if (Volume* volume = actor.volume()) {
        volume->isUnbound = true;
        if (const Result<void> done = decodeVolume(component, actor); !done) {
            return failure(done);
        }
        if (const ObjectLine* settings = component.line("Settings")) {
            standIn.lines.push_back(*settings);
        }
    } else {
        component.name = classOf(kind).componentName;
        standIn.children.push_back(std::move(component));
    }
    actor.unmodelled = unmodelledPart(std::move(standIn), classOf(kind));
    return actor;
}

Result<void> Decoder::decodeVolume(ObjectNode& holder, Actor& actor)
{
    if (const auto taken = takeProperties(holder, Home::Actor, actor, loaded_.notes); !taken) {
        return failure(taken);
    }
    Result<Brush> brush = takeBrush(holder);
    if (!brush) {
        return failure(brush);
    }
    Volume& volume = *actor.volume();
    if (!brush->polygons.empty() || volume.isUnbound) {
        volume.brush = Shared(brush->polygons.empty() ? cubeBrush() : std::move(*brush));
    }
    return takeSettings(holder, actor, loaded_.scene.project);
}

LoadedScene Decoder::finish() &&
{
    Messages& notes = loaded_.notes;
    std::vector<std::string> skipped;
    skipped.reserve(skippedClasses_.size());
    for (const auto& [name, count] : skippedClasses_) {
        skipped.push_back(std::to_string(count) + " × " + name);
    }
    if (!skipped.empty()) {
        notes.push_back(
            translatable("core", "Skipped %1. Only lights, atmospheres and post-process settings are read.")
                .arg(shortList(skipped)));
    }
    append(notes, actorNotes_.sentences());
    loaded_.scene.workPlane = fitWorkPlane(loaded_.scene.actors);
    return std::move(loaded_);
}

} // namespace

Result<LoadedScene> decodeScene(ObjectNode root, const ProjectSettings& project)
{
    Decoder decoder(project);
    if (const Result<void> done = decoder.decodeAllIn(root); !done) {
        return failure(done);
    }
    return std::move(decoder).finish();
}

} // namespace luxbench
