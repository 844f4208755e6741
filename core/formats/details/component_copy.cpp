#include "core/base/text.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/details/kept_copies.h"
#include "core/formats/details/tagged_values.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/formats/unreal/actor_encoder.h"
#include "core/formats/unreal/assignment.h"
#include "core/formats/unreal/components.h"
#include "core/formats/unreal/export_rules.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench {
namespace {

/// Kept ahead of the component's lines, under a key that no property can have.
constexpr std::string_view nameKey = "<Name>";

Result<LoadedScene> readComponents(std::string_view text, const ProjectSettings& project)
{
    Result<LoadedScene> loaded = readT3d(text, project);
    Messages alreadyNoted;
    Result<ObjectNode> root = loaded ? parseT3d(text, alreadyNoted) : failure(loaded);
    if (!root) {
        return failure(root);
    }
    auto next = root->children.begin();
    for (Actor& actor : loaded->scene.actors) {
        const auto component = std::find_if(next, root->children.end(), [&actor](const ObjectNode& child) {
            return child.is("Object") && child.name == actor.label && kindOfComponent(child) == actor.kind();
        });
        if (component != root->children.end()) {
            KeptCopy copy{std::string(componentCopyName), {{std::string(nameKey), component->name}}};
            std::ranges::copy_if(component->lines, std::back_inserter(copy.pairs), &ObjectLine::isAssignment);
            keepCopy(actor, copy);
            next = component + 1;
        }
    }
    return loaded;
}

/// The lines that this actor's component would have in T3D. A volume has its settings on the actor instead.
ObjectNode componentOf(const Actor& actor, const EngineVersion& engine)
{
    const ObjectNode encoded = encodeActor(actor, engine);
    ObjectNode component;
    if (actor.volume() == nullptr) {
        component = *encoded.child(classOf(actor.kind()).componentName);
        component.erase("AttachParent");
    } else {
        std::ranges::copy_if(encoded.lines, std::back_inserter(component.lines), [](const ObjectLine& line) {
            return !propertiesIn({line}, ActorKind::PostProcessVolume).empty() ||
                   equalsIgnoringCase(line.key, "Settings");
        });
    }
    for (const Property* property :
         {&propertyFor(PropertyId::Location), &propertyFor(PropertyId::Rotation)}) {
        component.set(property->engineName, formatEngineValue(*property, property->get(actor)));
    }
    return component;
}

/// Adds the pasted keys that T3D leaves out: defaults, and what ties a component to its actor.
std::string restoreKept(ObjectNode& component, const Actor& actor)
{
    const std::vector<KeptCopy> copies = keptCopiesOf(actor);
    const auto copy = std::ranges::find(copies, componentCopyName, &KeptCopy::name);
    if (copy == copies.end() || copy->pairs.empty()) {
        return actor.origin && !actor.origin->componentName.empty() ? actor.origin->componentName
                                                                    : actor.label;
    }
    for (ObjectLine& pair : withValuesOf(actor, copy->pairs)) {
        if (pair.key != nameKey && component.line(pair.key) == nullptr) {
            component.lines.push_back(std::move(pair));
        }
    }
    return copy->pairs.front().value;
}

void print(const ObjectNode& object, std::size_t depth, std::string& text)
{
    const std::string indent(3 * depth, ' ');
    text += fmt::format("{}Begin Object{}{} Name={}\n", indent,
                        object.className.empty() ? "" : " Class=", object.className,
                        quotedForEngine(object.name));
    for (const ObjectNode& child : object.children) {
        print(child, depth + 1, text);
    }
    for (const ObjectLine& line : object.lines) {
        text += fmt::format("{}   {}{}{}\n", indent, line.key, line.isAssignment ? '=' : ' ', line.value);
    }
    text += indent + "End Object\n";
}

} // namespace

bool isComponentCopy(std::string_view text)
{
    const std::vector<std::string_view> start = words(trimmed(text).substr(0, 64));
    return start.size() > 2 && equalsIgnoringCase(start[0], "Begin") &&
           equalsIgnoringCase(start[1], "Object");
}

bool isDetailsCopy(std::string_view text)
{
    return isTaggedJson(text) || isComponentCopy(text);
}

Result<LoadedScene> readDetailsCopy(std::string_view text, const ProjectSettings& project)
{
    if (!isTaggedJson(text)) {
        return readComponents(text, project);
    }
    LoadedScene loaded;
    loaded.scene.project = project;
    return pasteTagged(text, loaded.scene, {}, Vec3::Zero()).map([&loaded](const TaggedPaste& paste) {
        loaded.notes = paste.notes;
        loaded.notes.push_back(
            translatable("core", "A category has no label or position, so the actor stands at the origin."));
        loaded.scene.workPlane = fitWorkPlane(loaded.scene.actors);
        return std::move(loaded);
    });
}

T3dExport writeComponents(const Scene& scene, const ActorIds& ids)
{
    T3dExport result;
    GroupedNotes notes;
    ObjectNames names;
    for (const Actor& actor : actorsToCreate(scene, ids, notes)) {
        ObjectNode component = componentOf(actor, scene.engine());
        const std::string name = restoreKept(component, actor);
        const bool isFit = !trimmed(name).empty() && std::ranges::all_of(name, [](char letter) {
            return isNameCharacter(letter) || letter == ' ' || letter == '-';
        });
        // The editor's own names may hold spaces and hyphens.
        const std::string unique = names.unique(trimmed(name).empty() ? componentClassOf(actor) : name);
        component.name = isFit && unique.size() == name.size() ? name : unique;
        component.className =
            fmt::format("/Script/{}.{}", classOf(actor.kind()).module, componentClassOf(actor));
        if (actor.volume() != nullptr && !actor.volume()->isUnbound) {
            notes.add(
                actor.label,
                translatable("core", "A component has no brush: attach it to a box component to bound it."));
        }
        print(component, 0, result.text);
        if (result.written.empty() || result.written.back() != actor.id) {
            result.written.push_back(actor.id);
        }
    }
    result.notes = notes.sentences();
    return result;
}

} // namespace luxbench
