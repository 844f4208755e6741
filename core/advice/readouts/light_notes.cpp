#include "core/advice/readouts/light_notes.h"

#include "core/advice/real_world/profile_advice.h"
#include "core/base/grouped_notes.h"
#include "core/engine/ies.h"
#include "core/engine/sky.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"
#include "core/scene/properties/value_limits.h"

#include <algorithm>

namespace luxbench {
namespace {

using NoteEffect = LightNote::Effect;
using Notes = std::vector<LightNote>;

void noteDarkness(Notes& notes, const Actor& actor, const EngineVersion& engine)
{
    const Light& light = *actor.light();
    if (!light.affectsWorld || !light.isVisible) {
        notes.push_back({NoteEffect::GivesNothing, translatable("core", "switched off"),
                         translatable("core", "Gives nothing: Affects World or Visible is off.")});
    }
    if (takesIesIntensity(light) && light.iesBrightnessScale <= 0.0) {
        notes.push_back({NoteEffect::GivesNothing, translatable("core", "IES scale is 0"),
                         translatable("core", "Gives nothing: its IES Intensity Scale is 0.")});
    } else if (isBrightnessKnown(actor) && !takesIesIntensity(light) && light.intensity == 0.0 &&
               light.unit != IntensityUnit::Ev) {
        notes.push_back({NoteEffect::GivesNothing, translatable("core", "Intensity is 0"),
                         translatable("core", "Gives nothing: its Intensity is 0.")});
    } else if (knownCandelas(actor, engine).value_or(Candelas(1.0)) <= Candelas(0.0)) {
        const bool isInNits = light.unit == IntensityUnit::Nits;
        notes.push_back(
            {NoteEffect::GivesNothing,
             isInNits ? translatable("core", "no source size") : translatable("core", "EV too low"),
             isInNits ? translatable("core", "Gives nothing: a light in Nits needs a source with a size.")
                      : translatable("core", "Gives nothing: this EV comes to 0 cd or less.")});
    }
    if (light.colour == Srgb8{0, 0, 0}) {
        notes.push_back({NoteEffect::GivesNothing, translatable("core", "black"),
                         translatable("core", "Gives nothing: its Light Color is black.")});
    }
    if (isLocal(light.kind) && light.attenuationRadius <= Centimetres(0.0)) {
        notes.push_back({NoteEffect::GivesNothing, translatable("core", "radius is 0"),
                         translatable("core", "Gives nothing: its Attenuation Radius is 0.")});
    }
}

void noteUnknowns(Notes& notes, const Actor& actor)
{
    const Light& light = *actor.light();
    const Message unknown = translatable("core", "unknown");
    if (takesIesIntensity(light) && !light.profile) {
        notes.push_back(
            {NoteEffect::LeftOut, unknown,
             translatable(
                 "core",
                 "Left out of the lux: its brightness is in an IES asset, %1. Drop that profile's file on the light.")
                 .arg(light.iesTexture)});
    } else if (propertyFor(takesIesIntensity(light) ? PropertyId::IesBrightnessScale : PropertyId::Intensity)
                   .isUnknownOn(actor)) {
        notes.push_back(
            {NoteEffect::LeftOut, unknown,
             translatable("core",
                          "Left out of the lux: its Intensity is set in the class %1, which was not read.")
                 .arg(actor.ownerClass)});
    } else if (!isBrightnessKnown(actor)) {
        notes.push_back(
            {NoteEffect::LeftOut, translatable("core", "unit unknown"),
             translatable("core", "Left out of the lux: its unit is set in the class %1, which was not read.")
                 .arg(actor.ownerClass)});
    } else if (propertyFor(PropertyId::Location).isUnknownOn(actor)) {
        notes.push_back(
            {NoteEffect::LeftOut, translatable("core", "position unknown"),
             translatable("core",
                          "Left out of the lux: it is a child actor, and the text has no position for it.")});
    } else if (light.kind == LightKind::Sky && !skyIlluminanceFacingUp(light)) {
        notes.push_back(
            {NoteEffect::LeftOut, translatable("core", "sky unknown"),
             translatable(
                 "core",
                 "Left out of the lux: Luxbench cannot see this sky. Give it an Assumed Luminance.")});
    } else if (actor.unknown.any()) {
        notes.push_back(
            {NoteEffect::Caution, translatable("core", "partly unknown"),
             translatable(
                 "core",
                 "Some values, and perhaps an offset, are set in the class %1. The lux assumes the defaults for them.")
                 .arg(actor.ownerClass)});
    }
}

void noteTraps(Notes& notes, const Light& light, const EngineVersion& engine)
{
    if (usesExponentFalloff(light)) {
        notes.push_back(
            {NoteEffect::Caution, translatable("core", "non-physical"),
             translatable(
                 "core",
                 "Non-physical: inverse-square falloff is off. It counts in the lux, but has no candelas.")});
    } else if (!hasUnit(engine, light.unit)) {
        notes.push_back(
            {NoteEffect::Caution, translatable("core", "no such unit"),
             translatable("core",
                          "Unreal %1 has no %2 unit. It is exported in Candelas, at equal brightness.")
                 .arg(engine.name)
                 .arg(namesOf(light.unit).engineName)});
    } else if (light.unit == IntensityUnit::Ev && hasEvFault(light, engine)) {
        notes.push_back(
            {NoteEffect::Caution, translatable("core", "EV fault"),
             translatable("core",
                          "Up to Unreal 5.5, a rect light in EV gets EV × 2^EV candelas instead of 2^EV.")});
    }
    if (light.unit == IntensityUnit::Ev && light.intensity >= maxIntensityEv && !takesIesIntensity(light)) {
        notes.push_back(
            {NoteEffect::Caution, translatable("core", "EV too high"),
             translatable("core",
                          "EV is a power of two, and this one overflows the engine. It is counted as EV %1.")
                 .arg(std::min(light.intensity, largestEv))});
    }
    if (light.kind == LightKind::Spot && light.innerCone > light.outerCone) {
        notes.push_back(
            {NoteEffect::Caution, translatable("core", "inner over outer"),
             translatable(
                 "core",
                 "The inner cone is wider than the outer, so the engine widens the outer to match.")});
    }
}

void noteAssets(Notes& notes, const Light& light, const EngineVersion& engine)
{
    if (const Message trap = iesUnitTrap(light, engine); !trap.isEmpty()) {
        notes.push_back({NoteEffect::Caution, translatable("core", "IES unit trap"), trap});
    }
    const Message ignored = translatable("core", "asset ignored");
    if (!light.iesTexture.empty() && !light.profile) {
        notes.push_back(
            {NoteEffect::Caution, ignored,
             translatable("core", "Its IES profile %1 is not evaluated, so the real pattern differs.")
                 .arg(light.iesTexture)});
    }
    if (!light.lightFunction.empty()) {
        notes.push_back(
            {NoteEffect::Caution, ignored,
             translatable("core", "Its light function %1 is not evaluated, so the real pattern differs.")
                 .arg(light.lightFunction)});
    }
}

} // namespace

std::vector<LightNote> notesOn(const Actor& actor, const EngineVersion& engine)
{
    Notes notes;
    if (const Light* light = actor.light()) {
        noteDarkness(notes, actor, engine);
        noteUnknowns(notes, actor);
        noteTraps(notes, *light, engine);
        noteAssets(notes, *light, engine);
    }
    return notes;
}

Messages summariseNotes(std::span<const Actor> actors, const EngineVersion& engine)
{
    GroupedNotes grouped;
    for (const auto effect : {NoteEffect::GivesNothing, NoteEffect::LeftOut, NoteEffect::Caution}) {
        for (const Actor& actor : actors) {
            for (const LightNote& note : notesOn(actor, engine)) {
                if (note.effect == effect) {
                    grouped.add(actor.label, note.sentence);
                }
            }
        }
    }
    return grouped.sentences();
}

} // namespace luxbench
