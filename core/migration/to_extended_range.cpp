#include "core/base/text.h"
#include "core/engine/exposure.h"
#include "core/migration/exposure_shift.h"
#include "core/migration/finishing.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr std::array rangeFields{ExposureField::MinBrightness, ExposureField::MaxBrightness,
                                 ExposureField::HistogramLogMin, ExposureField::HistogramLogMax};

/// The limits were luminances, and the histogram's ends their logarithms.
double toEv100(ExposureField field, double old, const ProjectSettings& extended)
{
    const bool isLimit = field == ExposureField::MinBrightness || field == ExposureField::MaxBrightness;
    const Stops aboveEv0 = stopsOf(Nits(1.0) / whitePointFromEv100(Ev100(0.0), extended));
    return isLimit ? ev100FromWhitePoint(Nits(old), extended).value() : old + aboveEv0.value();
}

Result<void> checkLimits(const Scene& scene)
{
    std::vector<std::string> faults;
    for (const Actor& actor : scene.actors) {
        if (const ExposureOverrides* overrides = actor.overrides()) {
            // A Min of 0 only means that there is no lower limit.
            const double least = (*overrides)[ExposureField::MinBrightness].value_or(1.0);
            const double most = (*overrides)[ExposureField::MaxBrightness].value_or(1.0);
            if (least < 0.0 || most <= 0.0) {
                faults.push_back(excerpt(actor.label) + " (" + formatPlain(least < 0.0 ? least : most) + ")");
            }
        }
    }
    if (faults.empty()) {
        return {};
    }
    return failure(
        translatable(
            "core",
            "%1: this brightness limit is not a luminance, so it has no EV100. It may have been typed as EV100 with the range off: if every limit was, only turn the range on; otherwise correct this one first")
            .arg(shortList(faults)));
}

void convert(Actor& actor, const ProjectSettings& extended, GroupedNotes& notes)
{
    for (const ExposureField field : rangeFields) {
        std::optional<double>& value = (*actor.overrides())[field];
        if (value) {
            value = toEv100(field, *value, extended);
            distrustValueRead(actor, propertyFor(field));
            if (*value < propertyFor(field).range.least) {
                notes.add(actor.label,
                          translatable(
                              "core", "A limit is below EV100 -10, the least that the Details panel takes."));
            }
        }
    }
    noteBlueprint(actor, notes);
}

void pinOldDefaults(Migration& migration, const ProjectSettings& old, GroupedNotes& notes)
{
    ExposureOverrides defaults;
    for (const ExposureField field : rangeFields) {
        defaults[field] = toEv100(field, defaultExposure(old)[field], migration.scene.project);
    }
    if (const ActorId id = pinDefaults(migration.scene, defaults); id != 0) {
        notes.add(
            migration.scene.find(id)->label,
            translatable(
                "core",
                "Holds the old defaults of the limits and histogram range that no unbound volume ticks, as those defaults change with the switch."));
    }
}

void noteConsequences(Migration& migration, const Scene& before)
{
    if (largestOf(exposureChanges(before, migration.scene)) != nullptr) {
        migration.notes.push_back(translatable(
            "core",
            "A partial weight now blends EV100 instead of luminance, and a default that is not pinned changes. No number can preserve the first."));
    }
    migration.notes.push_back(
        translatable(
            "core",
            "Put %1 under [/Script/Engine.RendererSettings] in DefaultEngine.ini and restart the editor before you send these values. It changes every level of the project.")
            .arg(extendedRangeIniLine));
    Scene flipped = before;
    flipped.project = migration.scene.project;
    const std::vector<Change> shifts = exposureChanges(before, flipped);
    if (const Change* worst = largestOf(shifts)) {
        migration.notes.push_back(translatable("core", "The switch alone would move a limit by %1 stops.")
                                      .arg(std::abs(worst->stops.value_or(Stops()).value())));
    }
}

} // namespace

Result<Migration> migrateToExtendedRange(const Scene& scene, bool pinsDefaults)
{
    Migration migration{{scene, {}}, {}, {}};
    if (scene.project.hasExtendedRange) {
        migration.summary = translatable(
            "core",
            "The extended range is on already, so there is nothing to convert. If your project has it off, switch it off here and read the level again.");
        return migration;
    }
    if (const Result<void> checked = checkLimits(scene); !checked) {
        return failure(checked);
    }
    migration.scene.project.hasExtendedRange = true;
    GroupedNotes notes;
    int holders = 0;
    for (Actor& actor : migration.scene.actors) {
        if (actor.overrides() != nullptr) {
            convert(actor, migration.scene.project, notes);
            holders += static_cast<int>(*actor.overrides() != *scene.find(actor.id)->overrides());
        }
    }
    if (pinsDefaults && isAnywhere(scene, [](const ExposureSettings& settings) {
            return settings.method() != MeteringMode::Manual;
        })) {
        pinOldDefaults(migration, scene.project, notes);
    }
    migration.summary =
        translatable("core", "Volumes and cameras whose limits go from cd/m² to EV100: %1.").arg(holders);
    noteConsequences(migration, scene);
    finish(migration, scene, notes);
    return migration;
}

} // namespace luxbench
