#include "core/engine/units.h"
#include "core/migration/exposure_shift.h"
#include "core/migration/finishing.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

class Mover {
public:
    Mover(const Scene& before, Migration& migration)
        : before_(before), migration_(migration), from_(before.engine()), to_(migration.scene.engine())
    {
    }

    void moveAll();

private:
    void moveLocalLight(Actor& actor);
    void moveSun(Actor& actor);
    void dropLocalExposure(Actor& actor);
    void noteTies();
    void noteLuminanceWeights();
    void noteEngine();

    const Scene& before_;
    Migration& migration_;
    const EngineVersion& from_;
    const EngineVersion& to_;
    GroupedNotes notes_;
};

void Mover::moveLocalLight(Actor& actor)
{
    Light& light = *actor.light();
    const std::optional<Candelas> candelas = candelasOf(light, from_);
    if (!candelas) {
        return;
    }
    const bool isMissing = !hasUnit(to_, light.unit);
    const bool isFaulty =
        light.unit == IntensityUnit::Ev && (hasEvFault(light, from_) || hasEvFault(light, to_));
    const bool hasOtherCone = candelasOf(light, to_) != candelas;
    if (!isMissing && !isFaulty && !hasOtherCone) {
        return;
    }
    const Result<Light> converted = convertedTo(light, IntensityUnit::Candelas, from_);
    if (const Message reason = whyNotRescaled(actor); !reason.isEmpty() || !converted) {
        notes_.add(actor.label,
                   converted ? reason : translatable("core", "Unchanged: %1.").arg(converted.error().cause));
        return;
    }
    if (isMissing || isFaulty) {
        notes_.add(
            actor.label,
            isMissing
                ? translatable(
                      "core",
                      "Unreal %1 has no %2 unit, and would read the number as Unitless. Converted to Candelas.")
                      .arg(to_.name)
                      .arg(namesOf(light.unit).engineName)
                : translatable(
                      "core",
                      "5.3 to 5.5 miscalculate a rect light in EV. Converted to Candelas at the brightness that it has now."));
        light = *converted;
        light.keepsRectEvFault = false;
    } else {
        notes_.add(actor.label,
                   translatable(
                       "core", "The widest cone differs, so its lumens were adjusted to keep its candelas."));
        light = convertedTo(*converted, light.unit, to_).value_or(*converted);
    }
    noteBlueprint(actor, notes_);
}

void Mover::moveSun(Actor& actor)
{
    Light& sun = *actor.light();
    if (from_.isAtmosphereSunByDefault != to_.isAtmosphereSunByDefault) {
        distrustValueRead(actor, propertyFor(PropertyId::AtmosphereSunLight));
        notes_.add(
            actor.label,
            translatable(
                "core",
                "Atmosphere Sun Light is off by default in 4.27 and on from 5.0, so every output sets it."));
    }
    if (from_.sunIntensityIsAboveAir == to_.sunIntensityIsAboveAir || !sun.isAtmosphereSun ||
        before_.atmosphere() == nullptr) {
        return;
    }
    if (const Message reason = whyNotRescaled(actor); !reason.isEmpty()) {
        notes_.add(actor.label, reason);
    } else if (const std::optional<Stops> stops = stopsBetween(before_, actor, migration_.scene, actor)) {
        sun = scaledBy(sun, 1.0 / ratioOf(*stops), to_);
        notes_.add(
            actor.label,
            translatable(
                "core",
                "Its Intensity is lux on the ground in 4.27, and above the air from 5.0. Left alone it would change by %1 stops; rescaled, it keeps its lux at this elevation, but not its colour.")
                .arg(formatSigned(stops->value())));
        noteBlueprint(actor, notes_);
    }
}

void Mover::dropLocalExposure(Actor& actor)
{
    for (const ExposureField field :
         {ExposureField::LocalHighlightContrast, ExposureField::LocalShadowContrast}) {
        if (!to_.hasLocalExposure && (*actor.overrides())[field]) {
            (*actor.overrides())[field].reset();
            notes_.add(actor.label, translatable("core", "Unreal %1 has no %2, so it is dropped.")
                                        .arg(to_.name)
                                        .arg(propertyFor(field).label));
        }
    }
}

void Mover::noteTies()
{
    if (from_.ordersTiedVolumesBySize == to_.ordersTiedVolumesBySize) {
        return;
    }
    std::vector<const Actor*> volumes;
    for (const Actor& actor : before_.actors) {
        if (actor.volume() != nullptr && actor.volume()->isEnabled) {
            volumes.push_back(&actor);
        }
    }
    for (const Actor* actor : volumes) {
        const Volume& own = *actor->volume();
        const auto ties = [&](const Actor* other) {
            const Volume& theirs = *other->volume();
            // An unbound volume goes before a bounded one in every version.
            return other != actor && theirs.priority == own.priority && theirs.isUnbound == own.isUnbound &&
                   std::ranges::any_of(exposureFields, [&](ExposureField field) {
                       return own.overrides[field] && theirs.overrides[field] &&
                              own.overrides[field] != theirs.overrides[field];
                   });
        };
        if (std::ranges::any_of(volumes, ties)) {
            notes_.add(
                actor->label,
                translatable(
                    "core",
                    "They tie at priority %1 on the same field. Up to 5.6 the later loaded wins; from 5.7 the smaller, and among unbound ones any. Give each its own priority.")
                    .arg(own.priority));
        }
    }
}

void Mover::noteLuminanceWeights()
{
    if (from_.usesRec709Luminance == to_.usesRec709Luminance) {
        return;
    }
    double largestShare = 0.0;
    std::string label;
    for (const Actor& actor : before_.actors) {
        const Rgb colour = actor.light() != nullptr ? colourOf(*actor.light(), from_) : Rgb(Rgb::Ones());
        const double share = engineLuminanceOf(colour, to_) / engineLuminanceOf(colour, from_) - 1.0;
        if (std::abs(share) > std::max(std::abs(largestShare), 1e-4)) {
            largestShare = share;
            label = actor.label;
        }
    }
    migration_.notes.push_back(translatable(
        "core",
        "From 5.5 the engine weighs a colour's luminance by Rec. 709. No lux changes, but code that calls GetLuminance reads other numbers."));
    if (largestShare != 0.0) {
        migration_.notes.push_back(
            translatable("core", "The light whose colour that changes most is %1, by %2%.")
                .arg(label)
                .arg(formatSigned(100.0 * largestShare)));
    }
}

void Mover::noteEngine()
{
    if (to_.hasCachedLightingRange && !from_.hasCachedLightingRange) {
        migration_.notes.push_back(
            translatable(
                "core",
                "Unreal %1 keeps cached lighting within a range of exposures that daylight exceeds: see the review afterwards.")
                .arg(to_.name));
    }
    if (!to_.inferred.isEmpty()) {
        migration_.notes.push_back(
            translatable("core", "Inferred for %1: %2.").arg(to_.name).arg(to_.inferred));
    }
}

void Mover::moveAll()
{
    int changed = 0;
    for (Actor& actor : migration_.scene.actors) {
        const ActorBody old = actor.body;
        if (actor.isLocalLight()) {
            moveLocalLight(actor);
        } else if (actor.kind() == ActorKind::DirectionalLight) {
            moveSun(actor);
        } else if (actor.overrides() != nullptr) {
            dropLocalExposure(actor);
        }
        changed += static_cast<int>(actor.body != old);
    }
    noteTies();
    migration_.summary = translatable("core", "Actors that must change to look the same in Unreal %1: %2.")
                             .arg(to_.name)
                             .arg(changed);
    finish(migration_, before_, notes_);
    noteLuminanceWeights();
    noteEngine();
}

} // namespace

Migration migrateToEngine(const Scene& scene, const EngineVersion& engine)
{
    Migration migration{{scene, {}}, {}, {}};
    if (&engine == &scene.engine()) {
        migration.summary =
            translatable(
                "core",
                "The scene is in Unreal %1 already. If it came from another version, choose that engine and read the level again.")
                .arg(engine.name);
        return migration;
    }
    ProjectSettings& project = migration.scene.project;
    project.engine = &engine;
    project.defaultUnit = project.usableDefaultUnit();
    Mover(scene, migration).moveAll();
    return migration;
}

} // namespace luxbench
