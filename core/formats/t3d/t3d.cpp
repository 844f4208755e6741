#include "core/formats/t3d/t3d.h"

#include "core/base/grouped_notes.h"
#include "core/base/text.h"
#include "core/engine/units.h"
#include "core/formats/t3d/t3d_syntax.h"
#include "core/formats/unreal/actor_encoder.h"
#include "core/scene/lighting.h"
#include "core/scene/property.h"

#include <algorithm>
#include <unordered_map>

namespace luxbench {
namespace {

/// The editor looks parents up by name, so names must be unique within the text.
class ObjectNames {
public:
    std::string unique(std::string_view wanted)
    {
        std::string stem(wanted.substr(0, 200));
        std::ranges::replace_if(stem, std::not_fn(isNameCharacter), '_');
        std::string name = stem;
        while (!uses_.emplace(lowerCase(name), 1).second) {
            name = stem + "_" + std::to_string(++uses_[lowerCase(stem)]);
        }
        return name;
    }

private:
    std::unordered_map<std::string, int> uses_{{"none", 1}, {"worldsettings", 1}};
};

/// A unit that the engine lacks would paste as Unitless, and a faulty EV would change on an upgrade.
void makeUnitSafe(Actor& actor, const EngineVersion& engine, GroupedNotes& notes)
{
    Light& light = *actor.light();
    const IntensityUnit unit = light.unit;
    const bool isFaulty = unit == IntensityUnit::Ev && hasEvFault(light, engine);
    if (!hasUnit(engine, unit) || (isFaulty && engine.hasRectEvFault)) {
        light = convertedTo(light, IntensityUnit::Candelas, engine).value_or(light);
        notes.add(
            actor.label,
            (isFaulty
                 ? translatable(
                       "core",
                       "Unreal %1 miscalculates a rect light in %2. Converted to Candelas, at the brightness that it has there.")
                 : translatable("core",
                                "Unreal %1 has no %2 unit. Converted to Candelas at equal brightness."))
                .arg(engine.name)
                .arg(namesOf(unit).engineName));
    }
    light.keepsRectEvFault = light.keepsRectEvFault && engine.hasRectEvFaultSwitch;
}

void noteChanges(const Actor& actor, GroupedNotes& notes)
{
    if (!actor.ownerClass.empty()) {
        notes.add(
            actor.label,
            translatable("core", "Was a component of another actor, and pastes as an actor of its own."));
    }
    if (actor.unknown.any()) {
        notes.add(actor.label, translatable("core", "Its unknown values paste as the engine's defaults."));
    }
    if (exportedLabel(actor) != actor.label) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "Relabelled: the editor cannot take double quotes, line breaks, \"None\" or an empty label."));
    }
}

} // namespace

Result<LoadedScene> readT3d(std::string_view text, const ProjectSettings& project)
{
    Messages syntaxNotes;
    Result<ObjectNode> root = parseT3d(text, syntaxNotes);
    if (!root) {
        return failure(root);
    }
    Result<LoadedScene> loaded = decodeScene(std::move(*root), project);
    if (loaded) {
        append(loaded->notes, syntaxNotes);
    }
    return loaded;
}

T3dExport writeT3d(const Scene& scene)
{
    return writeT3d(scene, scene.ids());
}

T3dExport writeT3d(const Scene& scene, const ActorIds& ids)
{
    // The editor pastes only text that has "Begin Map" at its very first character.
    T3dExport result{.text = "Begin Map\n   Begin Level\n"};
    GroupedNotes notes;
    ObjectNames names;
    ActorIds inLoadOrder = ids;
    std::ranges::sort(inLoadOrder);
    for (const ActorId id : inLoadOrder) {
        const Actor* original = scene.find(id);
        if (original == nullptr) {
            continue;
        }
        Actor actor = *original;
        if (actor.light() != nullptr) {
            if (isIntensityInherited(actor)) {
                notes.add(
                    actor.label,
                    translatable(
                        "core",
                        "Left out: its intensity or unit is unknown, and a guess would paste as fact."));
                continue;
            }
            makeUnitSafe(actor, scene.engine(), notes);
        }
        noteChanges(actor, notes);
        ObjectNode node = encodeActor(actor, scene.engine());
        node.name = names.unique(node.name.empty() ? exportedLabel(actor) : node.name);
        result.text += printT3dActor(node, 2);
        result.written.push_back(id);
    }
    result.text += "   End Level\nBegin Surface\nEnd Surface\nEnd Map\n";
    result.notes = notes.sentences();
    return result;
}

} // namespace luxbench
