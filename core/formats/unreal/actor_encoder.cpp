#include "core/formats/unreal/actor_encoder.h"

#include "core/base/text.h"
#include "core/formats/unreal/brush_objects.h"
#include "core/formats/unreal/components.h"
#include "core/formats/unreal/object_properties.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench {
namespace {

/// The actor's lines that point at its main component, or at a camera's root.
std::vector<std::string_view> linkKeys(const ActorClass& actorClass)
{
    switch (actorClass.kind) {
    case ActorKind::SkyLight:
        return {"LightComponent", "RootComponent"};
    case ActorKind::SkyAtmosphere:
    case ActorKind::PostProcessVolume:
    case ActorKind::Shape:
        return {actorClass.componentClass, "RootComponent"};
    case ActorKind::CineCamera:
    case ActorKind::Camera:
        return {"CameraComponent", cameraRootName, "RootComponent"};
    default:
        return {actorClass.componentClass, "LightComponent", "RootComponent"};
    }
}

/// Every version reads a header's references without double quotes; only newer ones read them so in values.
void adaptReferences(ObjectNode& node, const EngineVersion& engine)
{
    if (std::string bare = replaced(node.archetype, "\"", "");
        bare.find_first_of(" \t|{}") == std::string::npos && bare.find("//") == std::string::npos) {
        node.archetype = std::move(bare);
    }
    for (ObjectLine& line : node.lines) {
        if (line.isAssignment && !engine.writesQuotedReferences) {
            line.value = withOldStyleReferences(line.value);
        }
    }
    for (ObjectNode& child : node.children) {
        adaptReferences(child, engine);
    }
}

/// One of the components that the actor's class makes, whether or not any of it was kept.
ObjectNode& ownComponent(ObjectNode& actor, const ActorClass& actorClass, std::string_view name,
                         std::string className)
{
    if (actor.child(name) == nullptr) {
        actor.children.push_back({.block = "Object", .name = std::string(name)});
    }
    ObjectNode& component = *actor.child(name);
    component.className = std::move(className);
    component.archetype = fmt::format("{}'/Script/{}.Default__{}:{}'", component.className, actorClass.module,
                                      actorClass.engineName, component.name);
    return component;
}

/// A reference with its class is the form that is known to paste.
void putMeshReference(ObjectNode& component, const Shape& shape)
{
    const ObjectLine* kept = component.line("StaticMesh");
    if (kept == nullptr || referencedPath(kept->value) != shape.staticMesh) {
        component.set("StaticMesh", "/Script/Engine.StaticMesh'" + quotedForEngine(shape.staticMesh) + "'");
    }
}

} // namespace

ObjectNode encodeActor(const Actor& actor, const EngineVersion& engine)
{
    const ActorClass& actorClass = classOf(actor.kind());
    ObjectNode node = actor.unmodelled ? *actor.unmodelled : ObjectNode{.block = "Actor"};
    std::erase_if(node.children, [](const ObjectNode& child) { return child.is("Copied"); });
    adaptReferences(node, engine);
    node.className = fmt::format("/Script/{}.{}", actorClass.module, actorClass.engineName);
    node.archetype =
        fmt::format("{}'/Script/{}.Default__{}'", node.className, actorClass.module, actorClass.engineName);

    if (isCamera(actorClass)) {
        putTransform(ownComponent(node, actorClass, cameraRootName, "/Script/Engine.SceneComponent"),
                     actor.transform);
    }
    ObjectNode& component =
        ownComponent(node, actorClass, actorClass.componentName,
                     fmt::format("/Script/{}.{}", actorClass.module, actorClass.componentClass));
    if (const Shape* shape = actor.shape()) {
        putMeshReference(component, *shape);
    }
    putProperties(component, Home::Component, actor, engine);

    if (isCamera(actorClass)) {
        eraseTransform(component);
        putSettings(component, actor);
        component.set("AttachParent", quotedForEngine(cameraRootName));
    }
    if (const Volume* volume = actor.volume()) {
        putSettings(node, actor);
        putProperties(node, Home::Actor, actor, engine);
        if (volume->isUnbound && engine.hasWorldPartition) {
            // Ticking Unbound by hand sets this; a paste does not, and World Partition could unload the
            // volume.
            node.set("bIsSpatiallyLoaded", "False");
        }
        if (volume->brush) {
            putBrush(node, component, *volume->brush);
        }
    }
    for (const std::string_view key : linkKeys(actorClass)) {
        const bool isCameraRoot = isCamera(actorClass) && key != "CameraComponent";
        node.set(key, quotedForEngine(isCameraRoot ? cameraRootName : actorClass.componentName));
    }
    node.set("ActorLabel", quotedForEngine(exportedLabel(actor)));
    if (!actor.folder.empty()) {
        node.set("FolderPath", quotedForEngine(actor.folder));
    }
    return node;
}

Shared<ObjectNode> unmodelledPart(ObjectNode node, const ActorClass& actorClass)
{
    node.block = "Actor";
    node.className.clear();
    node.archetype.clear();
    node.erase("ActorLabel");
    node.erase("FolderPath");
    for (const std::string_view key : linkKeys(actorClass)) {
        node.erase(key);
    }
    for (const std::string_view name :
         {actorClass.componentName, isCamera(actorClass) ? cameraRootName : ""}) {
        if (ObjectNode* component = node.child(name)) {
            component->className.clear();
            component->archetype.clear();
        }
    }
    std::erase_if(node.children, [](const ObjectNode& child) {
        return child.className.empty() && child.lines.empty() && child.children.empty();
    });
    // The order in which they are printed, so that the node reads back equal.
    std::ranges::stable_sort(node.children, {},
                             [](const ObjectNode& child) { return child.className.empty(); });
    const bool isEmpty = node.lines.empty() && node.children.empty() && node.attributes.empty();
    return isEmpty ? Shared<ObjectNode>() : Shared(std::move(node));
}

std::string exportedLabel(const Actor& actor)
{
    std::string label = safeForEngine(actor.label);
    const bool isRefused = trimmed(label).empty() || equalsIgnoringCase(trimmed(label), "None");
    return isRefused ? std::string(classOf(actor.kind()).engineName) : label;
}

} // namespace luxbench
