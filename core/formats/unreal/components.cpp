#include "core/formats/unreal/components.h"

#include "core/base/text.h"
#include "core/formats/unreal/object_properties.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>
#include <ranges>

namespace luxbench {
namespace {

constexpr std::string_view parentActorKey = "ParentActor";

const std::array<const Property*, 3>& transformRows()
{
    static const std::array rows{&propertyFor(PropertyId::Location), &propertyFor(PropertyId::Rotation),
                                 &propertyFor(PropertyId::Scale)};
    return rows;
}

bool isParentActor(const ObjectLine& attribute)
{
    return equalsIgnoringCase(attribute.key, parentActorKey);
}

/// A component can opt out of each part of its parent's transform.
Transform placedUnder(const Transform& above, const ObjectNode& component, const Transform& own)
{
    // Composing with nothing would still respell the rotation.
    const Transform world = own == Transform() ? above : compose(above, own);
    return {.location = isSwitchedOn(component, "bAbsoluteLocation") ? own.location : world.location,
            .rotation = isSwitchedOn(component, "bAbsoluteRotation") ? own.rotation : world.rotation,
            .scale = isSwitchedOn(component, "bAbsoluteScale") ? own.scale : world.scale};
}

} // namespace

bool isEngineClass(std::string_view className)
{
    // Old versions write bare class names, and a Blueprint's ends in _C.
    const std::string path = referencedPath(className);
    return path.starts_with('/') ? startsWithIgnoringCase(path, "/Script/Engine.") ||
                                       startsWithIgnoringCase(path, "/Script/CinematicCamera.")
                                 : !lowerCase(path).ends_with("_c");
}

const ActorClass* findActorClass(std::string_view className)
{
    const std::string name = isEngineClass(className) ? referencedName(className) : "";
    const auto found = std::ranges::find_if(
        actorClasses(), [&name](const ActorClass& row) { return equalsIgnoringCase(row.engineName, name); });
    return name.empty() || found == actorClasses().end() ? nullptr : &*found;
}

bool isCamera(const ActorClass& actorClass)
{
    return actorClass.kind == ActorKind::CineCamera || actorClass.kind == ActorKind::Camera;
}

std::optional<ActorKind> kindOfComponent(const ObjectNode& component)
{
    const std::string name = referencedName(component.className);
    for (const ActorClass& row : actorClasses()) {
        const bool isVolume = row.kind == ActorKind::PostProcessVolume;
        if (!name.empty() &&
            equalsIgnoringCase(name, isVolume ? "PostProcessComponent" : row.componentClass)) {
            return row.kind;
        }
    }
    return std::nullopt;
}

void adoptMainComponent(ObjectNode& actor, const ActorClass& actorClass, Messages& notes)
{
    ObjectNode* component = actor.child(actorClass.componentName);
    if (component == nullptr) {
        const auto misnamed = std::ranges::find_if(actor.children, [&](const ObjectNode& child) {
            return child.is("Object") &&
                   (equalsIgnoringCase(referencedName(child.className), actorClass.componentClass) ||
                    (child.className.empty() && actor.children.size() == 1 &&
                     !equalsIgnoringCase(child.name, cameraRootName)));
        });
        if (misnamed == actor.children.end()) {
            component = &actor.children.emplace_back(ObjectNode{.block = "Object"});
        } else {
            component = &*misnamed;
            notes.push_back(
                translatable(
                    "core",
                    "%1 – Its component is named %2, so Unreal would not apply its values. They were read, and are exported under %3.")
                    .arg(actor.name)
                    .arg(component->name)
                    .arg(actorClass.componentName));
        }
    }
    component->name = actorClass.componentName;
    component->className = actorClass.componentClass;
}

void removeComponent(ObjectNode& actor, const std::string& name)
{
    std::erase_if(actor.children, [&name](const ObjectNode& child) { return child.name == name; });
    std::erase_if(actor.lines,
                  [&name](const ObjectLine& line) { return referencedName(line.value) == name; });
}

void detach(ObjectNode& component)
{
    for (const std::string_view key :
         {"AttachParent", "CreationMethod", "UCSSerializationIndex", "bNetAddressable"}) {
        component.erase(key);
    }
}

std::string labelOf(const ObjectNode& actor)
{
    return actor.line("ActorLabel") != nullptr ? stringOf(actor, "ActorLabel") : actor.name;
}

std::string parentActorOf(const ObjectNode& actor)
{
    const auto found = std::ranges::find_if(actor.attributes, isParentActor);
    return found == actor.attributes.end() ? std::string() : unquoted(found->value);
}

void setParentActor(ObjectNode& actor, const std::string& name)
{
    std::erase_if(actor.attributes, isParentActor);
    if (!name.empty()) {
        const bool isBare = std::ranges::all_of(name, isNameCharacter);
        actor.attributes.push_back({std::string(parentActorKey), isBare ? name : quotedForEngine(name)});
    }
}

void putTransform(ObjectNode& component, const Transform& transform)
{
    const Actor holder{.transform = transform};
    for (const Property* row : transformRows()) {
        component.set(row->engineName, formatEngineValue(*row, row->get(holder)));
    }
}

void eraseTransform(ObjectNode& component)
{
    for (const Property* row : transformRows()) {
        component.erase(row->engineName);
    }
}

ComponentTree::ComponentTree(const ObjectNode& actor, const EngineVersion& engine) : engine_(engine)
{
    for (const ObjectNode& child : actor.children) {
        byName_.emplace(lowerCase(child.name), &child);
    }
    const ActorClass* actorClass = findActorClass(actor.className);
    if (actorClass == nullptr) {
        root_ = find(actor.line("RootComponent"));
        return;
    }
    const ObjectNode* cameraRoot = isCamera(*actorClass) ? actor.child(cameraRootName) : nullptr;
    root_ = cameraRoot != nullptr ? cameraRoot : actor.child(actorClass->componentName);
}

Result<std::vector<const ObjectNode*>> ComponentTree::chainOf(const ObjectNode& component) const
{
    std::vector<const ObjectNode*> chain{&component};
    while (root_ == nullptr || chain.back()->name != root_->name) {
        const ObjectLine* attachment = chain.back()->line("AttachParent");
        if (attachment != nullptr && chain.size() > byName_.size() + 1) {
            return failureOn(*attachment, {translatable("core", "the components are attached in a circle")});
        }
        const ObjectNode* parent = find(attachment);
        if (parent == nullptr && root_ == nullptr) {
            break;
        }
        chain.push_back(parent != nullptr ? parent : root_);
    }
    return chain;
}

Result<Transform> ComponentTree::worldTransformOf(const ObjectNode& component,
                                                  const std::optional<Transform>& above) const
{
    const Result<std::vector<const ObjectNode*>> chain = chainOf(component);
    if (!chain) {
        return failure(chain);
    }
    // From the top down, as the engine does: under an uneven scale the order matters.
    std::optional<Transform> world = above;
    for (const ObjectNode* link : std::views::reverse(*chain)) {
        const Result<Transform> own = relativeTransformOf(*link);
        if (!own) {
            return failure(own);
        }
        world = world ? placedUnder(*world, *link, *own) : *own;
    }
    return world.value_or(Transform());
}

bool ComponentTree::hasRootLocation() const
{
    return root_ != nullptr && root_->line("RelativeLocation") != nullptr;
}

const ObjectNode* ComponentTree::find(const ObjectLine* reference) const
{
    const auto found =
        reference != nullptr ? byName_.find(lowerCase(referencedName(reference->value))) : byName_.end();
    return found == byName_.end() ? nullptr : found->second;
}

Result<Transform> ComponentTree::relativeTransformOf(const ObjectNode& component) const
{
    // The main component of a light actor, or of a Blueprint made from one, starts turned.
    const std::optional<ActorKind> kind = kindOfComponent(component);
    const bool isMain = kind && equalsIgnoringCase(component.name, classOf(*kind).componentName);
    Actor holder = isMain ? classDefaultActor(*kind, engine_) : Actor();
    for (const Property* row : transformRows()) {
        if (const ObjectLine* line = component.line(row->engineName)) {
            const Result<Value> value = parseEngineValue(*row, line->value, row->get(holder));
            if (!value) {
                return failureOn(*line, value.error());
            }
            row->set(holder, *value);
        }
    }
    return holder.transform;
}

} // namespace luxbench
