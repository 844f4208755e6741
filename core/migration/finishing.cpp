#include "core/migration/finishing.h"

#include "core/migration/exposure_shift.h"
#include "core/scene/lighting.h"

namespace luxbench {

void finish(Migration& migration, const Scene& before, const GroupedNotes& notes, Stops gain)
{
    migration.changes = changesBetween(before, migration.scene);
    const std::vector<Change> shifts = exposureChanges(before, migration.scene, gain);
    migration.changes.insert(migration.changes.end(), shifts.begin(), shifts.end());
    if (const Change* worst = largestOf(shifts)) {
        migration.summary = translatable("core", "%1 The picture still moves by up to %2 stops (%3).")
                                .arg(migration.summary)
                                .arg(formatSigned(worst->stops.value_or(Stops()).value()))
                                .arg(worst->subject);
    }
    append(migration.notes, notes.sentences());
}

Message whyNotRescaled(const Actor& light)
{
    return isIntensityInherited(light)
               ? translatable(
                     "core",
                     "Unchanged: its intensity or unit sits in a Blueprint or C++ class that was not read.")
               : Message();
}

void noteBlueprint(const Actor& actor, GroupedNotes& notes)
{
    if (actor.light() != nullptr && actor.origin && actor.origin->inheritsIntensity) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "Changed on the placed actor, which then no longer follows its Blueprint's intensity."));
    } else if (actor.overrides() != nullptr && !actor.ownerClass.empty()) {
        notes.add(
            actor.label,
            translatable(
                "core", "Exposure settings that its class makes, or sets in play, must be converted there."));
    }
}

} // namespace luxbench
