#include "core/formats/unreal/export_rules.h"

#include "core/base/text.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"

#include <algorithm>

namespace luxbench {

std::string ObjectNames::unique(std::string_view wanted)
{
    std::string stem(wanted.substr(0, 200));
    std::ranges::replace_if(stem, std::not_fn(isNameCharacter), '_');
    if (stem.find_first_not_of('_') == std::string::npos) {
        stem = "Actor";
    }
    std::string name = stem;
    while (!uses_.emplace(lowerCase(name), 1).second) {
        name = stem + "_" + std::to_string(++uses_[lowerCase(stem)]);
    }
    return name;
}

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

Message whyNotSpawned(const Actor& actor)
{
    const Shape* shape = actor.shape();
    const bool isComponent =
        actor.origin && !actor.origin->actorName.empty() && !actor.origin->componentName.empty();
    if (actor.meter() != nullptr) {
        return translatable("core", "Left out: Unreal has no meters, paths or zones.");
    }
    if (actor.kind() == ActorKind::SceneCapture) {
        return translatable("core", "Left out: Luxbench reads scene captures, but does not write them.");
    }
    if (isComponent && (shape != nullptr || actor.camera() != nullptr)) {
        return translatable(
            "core",
            "Left out: a mesh or camera that is a component of another actor would paste as a loose copy.");
    }
    if (shape != nullptr && (shape->mesh || shape->staticMesh.empty())) {
        return translatable("core", "Left out: its mesh is not an asset in the Unreal project.");
    }
    if (actor.light() != nullptr && isIntensityInherited(actor)) {
        return translatable("core",
                            "Left out: its intensity or unit is unknown, and a guess would paste as fact.");
    }
    return {};
}

void noteLosses(const Actor& actor, GroupedNotes& notes)
{
    if (!actor.ownerClass.empty()) {
        notes.add(
            actor.label,
            translatable("core", "Was a component of another actor, and pastes as an actor of its own."));
    }
    if (actor.unknown.any()) {
        notes.add(actor.label, translatable("core", "Its unknown values paste as the engine's defaults."));
    }
    if (const Light* light = actor.light(); light != nullptr && light->profile && light->iesTexture.empty()) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "Its IES profile does not go with it: import the IES file into Unreal, and choose it as the light's IES Texture."));
    }
    if (actor.room() != nullptr) {
        notes.add(actor.label,
                  translatable("core", "Pastes as cubes. Its albedo and glow need materials in Unreal."));
    }
    if (const Shape* shape = actor.shape();
        shape != nullptr && !actor.origin && shape->staticMesh.starts_with("/Game/")) {
        notes.add(
            actor.label,
            translatable("core", "Pastes with no mesh unless the project has %1.").arg(shape->staticMesh));
    }
    if (const Shape* shape = actor.shape();
        shape != nullptr && (shape->hasAlbedo || shape->emission > Nits(0.0))) {
        notes.add(
            actor.label,
            translatable("core", "Its albedo and glow do not go with it: they need a material in Unreal."));
    }
}

} // namespace luxbench
