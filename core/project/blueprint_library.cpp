#include "core/project/blueprint_library.h"

#include "core/base/text.h"
#include "core/engine/sun_rigs.h"
#include "core/formats/unreal/components.h"
#include "core/formats/unreal/inheritance.h"
#include "core/scene/properties/value_text.h"

#include <algorithm>

namespace luxbench {
namespace {

/// In a damaged project, a class can be its own ancestor.
constexpr std::size_t mostAncestors = 32;

bool isBlueprint(const std::string& classPath)
{
    return classPath.starts_with('/') && !startsWithIgnoringCase(classPath, "/Script/");
}

/// Old versions write a Blueprint's bare name as the class, and its path only in the archetype.
std::string classPathOf(const ObjectNode& object)
{
    std::string path = referencedPath(object.className);
    if (!path.starts_with('/') && !isEngineClass(path)) {
        const std::string archetype = referencedPath(object.archetype);
        return archetype.substr(0, archetype.find('.')) + "." + path;
    }
    return path;
}

const BlueprintComponent* templateIn(const BlueprintClass& blueprint, const ObjectNode& component)
{
    const std::string name = lowerCase(component.name);
    auto found = blueprint.components.find(name);
    // A node that runs several times numbers what it adds.
    if (found == blueprint.components.end() && name.starts_with("node_add")) {
        found = blueprint.components.find(name.substr(0, name.rfind('_')));
    }
    return found == blueprint.components.end() ? nullptr : &found->second;
}

void prepend(ComponentTemplate& to, const ObjectNode& object)
{
    to.lines.insert(to.lines.begin(), object.lines.begin(), object.lines.end());
    to.geometry = to.geometry ? to.geometry : object.geometry;
}

} // namespace

void BlueprintLibrary::fillIn(ObjectNode& node)
{
    if (node.is("Actor")) {
        fillInActor(node);
        return;
    }
    for (ObjectNode& child : node.children) {
        fillIn(child);
    }
}

void BlueprintLibrary::fillInActor(ObjectNode& actor)
{
    // An actor with no components, such as a level's own script, has nothing to inherit.
    if (actor.children.empty()) {
        return;
    }
    const Ancestry& ancestry = ancestryOf(classPathOf(actor));
    for (const BlueprintClass* blueprint : ancestry.blueprints) {
        if (const ObjectLine* hidden = blueprint->defaults.line("bHidden");
            hidden != nullptr && actor.line("bHidden") == nullptr) {
            actor.lines.push_back(*hidden);
        }
    }
    for (ObjectNode& component : actor.children) {
        if (component.is("Object")) {
            fillInComponent(ancestry, actor.line("ParentComponent") != nullptr, component);
        }
    }
    noteAbsentLights(ancestry, actor);
}

void BlueprintLibrary::fillInComponent(const Ancestry& owner, bool isChildActor, ObjectNode& component)
{
    const std::string method = lowerCase(stringOf(component, "CreationMethod"));
    ComponentTemplate inherited{.isComplete = method == "instance"};
    bool isDeclared = inherited.isComplete;
    for (auto blueprint = owner.blueprints.begin(); !isDeclared && blueprint != owner.blueprints.end();
         ++blueprint) {
        if (const BlueprintComponent* found = templateIn(**blueprint, component)) {
            prepend(inherited, found->object);
            isDeclared = found->isDeclared;
            component.className = component.className.empty() ? found->object.className : component.className;
        }
    }
    // What no Blueprint declares is made in C++. A child actor has one more template, in its parent's
    // Blueprint.
    inherited.isComplete = isDeclared || (method.empty() && !isChildActor && !owner.nativeClass.empty() &&
                                          isEngineClass(owner.nativeClass));

    // The component's own class can be a Blueprint too.
    const Ancestry& own = ancestryOf(referencedPath(component.className));
    if (!own.blueprints.empty() && !own.nativeClass.empty()) {
        for (const BlueprintClass* blueprint : own.blueprints) {
            prepend(inherited, blueprint->defaults);
        }
        component.className = own.nativeClass;
    } else if (owner.blueprints.empty() || method == "instance") {
        return;
    }
    inherit(component, inherited);
}

void BlueprintLibrary::noteAbsentLights(const Ancestry& ancestry, const ObjectNode& actor)
{
    for (const BlueprintClass* blueprint : ancestry.blueprints) {
        for (const auto& [key, component] : blueprint->components) {
            const std::string& name = component.object.name;
            if (component.isDeclared && !component.isOptional &&
                component.object.className.ends_with("LightComponent") && actor.child(name) == nullptr) {
                notes_.add(
                    labelOf(actor),
                    translatable(
                        "core",
                        "Lacks its Blueprint's light %1, which is left out. Either its construction script removes it, or the actor was saved before it was added.")
                        .arg(excerpt(name)));
            }
        }
    }
}

const BlueprintLibrary::Ancestry& BlueprintLibrary::ancestryOf(const std::string& classPath)
{
    const auto [entry, isNew] = ancestries_.try_emplace(lowerCase(classPath));
    Ancestry& ancestry = entry->second;
    for (std::string path = classPath; isNew && ancestry.blueprints.size() < mostAncestors;) {
        if (!isBlueprint(path)) {
            ancestry.nativeClass = path;
            break;
        }
        const BlueprintClass* blueprint = find(path);
        if (blueprint == nullptr) {
            break;
        }
        ancestry.blueprints.push_back(blueprint);
        path = blueprint->parent;
    }
    return ancestry;
}

const BlueprintClass* BlueprintLibrary::find(const std::string& classPath)
{
    const auto [entry, isNew] = classes_.try_emplace(lowerCase(classPath));
    if (isNew) {
        Result<BlueprintClass> blueprint =
            content_.follow(classPath, ".uasset").and_then([](const Asset& asset) {
                return readBlueprintClass(asset.package, asset.name);
            });
        if (blueprint) {
            entry->second = std::move(*blueprint);
        } else if (!isSunRig(referencedName(classPath))) {
            notes_.add(referencedName(classPath),
                       translatable("core", "This Blueprint was not read, so what it sets is unknown: %1.")
                           .arg(blueprint.error().cause));
        }
    }
    return entry->second ? &*entry->second : nullptr;
}

} // namespace luxbench
