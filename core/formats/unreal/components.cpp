#include "core/formats/unreal/components.h"

#include "core/base/text.h"
#include "core/formats/unreal/object_properties.h"
#include "core/formats/unreal/value_text.h"

#include <algorithm>

namespace luxbench {

bool isEngineClass(std::string_view className)
{
    // Old versions write bare class names, and a Blueprint's ends in _C.
    const std::string path = referencedPath(className);
    return path.starts_with('/') ? startsWithIgnoringCase(path, "/Script/Engine.")
                                 : !lowerCase(path).ends_with("_c");
}

const ActorClass* findActorClass(std::string_view className)
{
    const std::string name = isEngineClass(className) ? referencedName(className) : "";
    const auto found = std::ranges::find_if(actorClasses(), [&name](const ActorClass& row) {
        return row.kind <= ActorKind::PostProcessVolume && equalsIgnoringCase(row.engineName, name);
    });
    return found == actorClasses().end() ? nullptr : &*found;
}

std::optional<ActorKind> kindOfComponent(const ObjectNode& component)
{
    const std::string name = referencedName(component.className);
    for (const ActorClass& row : actorClasses().first(7)) {
        const bool isVolume = row.kind == ActorKind::PostProcessVolume;
        if (equalsIgnoringCase(name, isVolume ? "PostProcessComponent" : row.componentClass)) {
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
                    (child.className.empty() && actor.children.size() == 1));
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

ComponentTree::ComponentTree(const ObjectNode& actor, const EngineVersion& engine) : engine_(engine)
{
    for (const ObjectNode& child : actor.children) {
        byName_.emplace(lowerCase(child.name), &child);
    }
    const ActorClass* actorClass = findActorClass(actor.className);
    root_ =
        actorClass != nullptr ? actor.child(actorClass->componentName) : find(actor.line("RootComponent"));
}

Result<Transform> ComponentTree::worldTransformOf(const ObjectNode& component) const
{
    Result<Transform> world = relativeTransformOf(component);
    const ObjectNode* link = &component;
    for (std::size_t depth = 0; world && (root_ == nullptr || link->name != root_->name); ++depth) {
        const ObjectLine* attachment = link->line("AttachParent");
        if (attachment != nullptr && depth > byName_.size()) {
            return failureOn(*attachment, {translatable("core", "the components are attached in a circle")});
        }
        const ObjectNode* parent = find(attachment);
        link = parent != nullptr ? parent : root_;
        if (link == nullptr) {
            break;
        }
        world = relativeTransformOf(*link).map(
            [&world](const Transform& above) { return compose(above, *world); });
    }
    return world;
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
    for (const Property& property : properties()) {
        const ObjectLine* line =
            property.category == Category::Transform ? component.line(property.engineName) : nullptr;
        if (line != nullptr) {
            const Result<Value> value = parseEngineValue(property, line->value, property.get(holder));
            if (!value) {
                return failureOn(*line, value.error());
            }
            property.set(holder, *value);
        }
    }
    return holder.transform;
}

} // namespace luxbench
