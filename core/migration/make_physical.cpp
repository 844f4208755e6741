#include "core/engine/exposure.h"
#include "core/engine/units.h"
#include "core/migration/exposure_shift.h"
#include "core/migration/finishing.h"

#include <algorithm>

namespace luxbench {
namespace {

/// Far beyond any real use, and far short of overflowing the engine's floats.
constexpr double largestFactor = 1e9;

bool isAuto(const ExposureSettings& settings)
{
    return settings.method() != MeteringMode::Manual;
}

bool usesCamera(const ExposureSettings& settings)
{
    return !isAuto(settings) && settings.appliesPhysicalCamera();
}

bool capturesAtmosphere(const Light& sky, const Scene& scene)
{
    return sky.kind == LightKind::Sky &&
           (sky.capturesInRealTime || sky.skySource == SkySource::CapturedScene) &&
           scene.atmosphere() != nullptr;
}

void scaleLight(Actor& actor, const Scene& before, double factor, GroupedNotes& notes)
{
    Light& light = *actor.light();
    if (capturesAtmosphere(light, before)) {
        light.assumedSkyLuminance = light.assumedSkyLuminance * factor;
        notes.add(
            actor.label,
            translatable(
                "core",
                "It captures the atmosphere, which follows the sun, so its Intensity stays. Recapture it."));
        return;
    }
    if (const Message reason = whyNotRescaled(actor); !reason.isEmpty()) {
        notes.add(
            actor.label,
            translatable("core", "%1 Multiply it by %2 there.").arg(reason).arg(formatPlain(factor, 4)));
        return;
    }
    if (light.kind == LightKind::Sky && light.skySource == SkySource::CapturedScene) {
        notes.add(
            actor.label,
            translatable(
                "core",
                "It captures the level. If you brighten the sky's material too, put its Intensity back."));
    }
    light = scaledBy(light, factor, before.engine());
    if (light.unit == IntensityUnit::Unitless) {
        light = convertedTo(light, IntensityUnit::Lumens, before.engine()).value_or(light);
    }
    noteBlueprint(actor, notes);
}

/// The value that treats a scene `factor` times as bright alike. Empty for a field that has no need to
/// follow.
std::optional<double> followed(ExposureField field, double value, double factor,
                               const ProjectSettings& project)
{
    const double shifted = value + stopsOf(factor).value();
    switch (field) {
    case ExposureField::MinBrightness:
    case ExposureField::MaxBrightness:
        return project.hasExtendedRange ? shifted : value * factor;
    case ExposureField::HistogramLogMin:
    case ExposureField::HistogramLogMax:
        return shifted;
    case ExposureField::ShutterSpeed:
        // The aperture would change the depth of field, and the ISO stops at 1.
        return value * factor;
    default:
        return std::nullopt;
    }
}

void followInHolder(Actor& actor, const Scene& before, const ExposureStack& stack, double factor,
                    bool isCameraUsed)
{
    ExposureOverrides& overrides = *actor.overrides();
    for (const ExposureField field : exposureFields) {
        std::optional<double>& value = overrides[field];
        if (value && (field != ExposureField::ShutterSpeed || isCameraUsed)) {
            value = followed(field, *value, factor, before.project).value_or(*value);
        }
    }
    // Manual without the camera has only the compensation to move.
    const ExposureSettings here = exposureWhereItActs(stack, before.project, actor);
    if (!isAuto(here) && !usesCamera(here) &&
        (overrides[ExposureField::Bias] || overrides[ExposureField::Method] ||
         overrides[ExposureField::ApplyPhysicalCamera])) {
        overrides[ExposureField::Bias] =
            overrides[ExposureField::Bias].value_or(here[ExposureField::Bias]) - stopsOf(factor).value();
    }
}

ExposureOverrides defaultsToFollow(const Scene& before, double factor, bool isCameraUsed)
{
    std::vector<ExposureField> fields;
    if (isAnywhere(before, isAuto)) {
        fields = {ExposureField::MinBrightness, ExposureField::MaxBrightness};
        // The extended histogram spans 30 stops, and holds any real scene as it is.
        if (!before.project.hasExtendedRange) {
            fields.insert(fields.end(), {ExposureField::HistogramLogMin, ExposureField::HistogramLogMax});
        }
    }
    if (isCameraUsed) {
        fields.push_back(ExposureField::ShutterSpeed);
    }
    ExposureOverrides defaults;
    for (const ExposureField field : fields) {
        defaults[field] = followed(field, defaultExposure(before.project)[field], factor, before.project);
    }
    return defaults;
}

/// Glowing surfaces, and the thresholds that were tuned to the old light. Targets are real figures, and stay.
void scaleOthers(Actor& actor, double factor)
{
    if (Shape* shape = actor.shape()) {
        shape->emission = shape->emission * factor;
    } else if (Room* room = actor.room()) {
        room->ceilingEmission = room->ceilingEmission * factor;
    } else if (actor.kind() == ActorKind::Path) {
        actor.meter()->litAbove *= factor;
        actor.meter()->hiddenBelow *= factor;
    }
}

} // namespace

double unitlessAsLumensFactor()
{
    const auto candelasIn = [](IntensityUnit unit) {
        return candelasOf({.unit = unit}, newestEngine()).value_or(Candelas());
    };
    return candelasIn(IntensityUnit::Lumens) / candelasIn(IntensityUnit::Unitless);
}

Result<Migration> makePhysical(const Scene& scene, double factor)
{
    const bool isInRange = factor >= 1.0 / largestFactor && factor <= largestFactor;
    if (!isInRange) {
        return failure(translatable("core", "the factor must be from %1 to %2")
                           .arg(1.0 / largestFactor)
                           .arg(largestFactor));
    }
    Migration migration{{scene, {}}, {}, {}};
    GroupedNotes notes;
    const ExposureStack stack(scene);
    const bool isCameraUsed = isAnywhere(scene, usesCamera);
    for (Actor& actor : migration.scene.actors) {
        if (actor.light() != nullptr) {
            scaleLight(actor, scene, factor, notes);
        } else if (actor.overrides() != nullptr) {
            followInHolder(actor, scene, stack, factor, isCameraUsed);
            noteBlueprint(actor, notes);
        } else {
            scaleOthers(actor, factor);
        }
    }
    if (const ActorId id = pinDefaults(migration.scene, defaultsToFollow(scene, factor, isCameraUsed));
        id != 0) {
        notes.add(migration.scene.find(id)->label,
                  translatable("core",
                               "Holds the defaults that no unbound volume ticks, moved by the same stops."));
    }
    migration.summary =
        translatable("core",
                     "Every light, sun and sky is multiplied by %1, and the exposure follows by %2 EV.")
            .arg(formatPlain(factor, 4))

            .arg(formatPlain(stopsOf(factor).value(), 4));
    migration.notes.push_back(
        translatable(
            "core",
            "Emissive materials, sky materials, fog colours and lights that are spawned or animated in play must be multiplied by %1 too, and baked light rebuilt. Luxbench cannot see those.")
            .arg(formatPlain(factor, 4)));
    finish(migration, scene, notes, stopsOf(factor));
    return migration;
}

} // namespace luxbench
