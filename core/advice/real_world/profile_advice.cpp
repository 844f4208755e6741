#include "core/advice/real_world/profile_advice.h"

#include "core/engine/ies.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"

#include <cmath>

namespace luxbench {
namespace {

using Topic = ProfileAdvice::Topic;

constexpr Degrees straightDown(-90.0);

bool isNearOne(double ratio)
{
    return std::abs(ratio - 1.0) < 0.005;
}

void takeFileBrightness(Actor& actor)
{
    Light& light = *actor.light();
    light.usesInverseSquare = true;
    light.unit = IntensityUnit::Candelas;
    light.usesIesIntensity = true;
    light.iesBrightnessScale = 1.0;
    light.intensity = light.profile->peakCandelas;
    for (const PropertyId id :
         {PropertyId::UseInverseSquaredFalloff, PropertyId::IntensityUnits, PropertyId::UseIesBrightness,
          PropertyId::IesBrightnessScale, PropertyId::Intensity}) {
        actor.unknown.reset(propertyFor(id).index);
    }
}

/// A point light is seldom turned, so its nadir usually points along the floor.
bool liesOnItsSide(const Actor& actor)
{
    return actor.light()->kind == LightKind::Point && actor.transform.rotation.pitch == Degrees();
}

std::optional<ProfileAdvice> brightnessAdvice(const Actor& actor, const EngineVersion& engine)
{
    const Light& light = *actor.light();
    const double peak = light.profile->peakCandelas;
    const std::optional<Candelas> candelas = knownCandelas(actor, engine);
    if (candelas && isNearOne(candelas->value() / peak)) {
        return std::nullopt;
    }
    ProfileAdvice advice{Topic::Brightness, iesUnitTrap(light, engine), actor};
    takeFileBrightness(advice.fixed);
    if (!candelas) {
        advice.sentence =
            translatable(
                "core",
                "The light has no known candelas. Use IES Intensity in Candelas gives the file's %1 cd.")
                .arg(peak);
    } else if (advice.sentence.isEmpty()) {
        advice.sentence =
            translatable("core", "The light's peak is %1 cd. Use IES Intensity in Candelas, at scale 1, "
                                 "gives the file's %2 cd.")
                .arg(*candelas)
                .arg(peak);
    }
    return advice;
}

std::optional<ProfileAdvice> shapeAdvice(const Actor& actor, const EngineVersion& engine)
{
    const Light& light = *actor.light();
    const auto fluxShare = [&engine](const Light& candidate) {
        Emitter emitter = makeEmitter(candidate, {}, engine);
        emitter.strength = emitter.profile->peakCandelas;
        emitter.falloffExponent.reset();
        return emittedFlux(emitter).value_or(Lumens()) / fluxOf(*candidate.profile);
    };
    const double share = light.kind == LightKind::Point ? 1.0 : fluxShare(light);
    if (light.kind != LightKind::Rect && share > 0.98) {
        return std::nullopt;
    }
    ProfileAdvice advice{Topic::Shape, {}, actor};
    Light& fixed = *advice.fixed.light();
    // The widest that the editor's sliders go.
    fixed.innerCone = fixed.outerCone = Degrees(80.0);
    if (light.kind == LightKind::Spot && fluxShare(fixed) > 0.98) {
        advice.sentence =
            translatable(
                "core", "The cone cuts the profile to %1% of its flux. With both angles at 80° it keeps %2%.")
                .arg(100.0 * share)
                .arg(100.0 * fluxShare(fixed));
        return advice;
    }
    // Another class is another actor to the editor, so nothing that was read from the old one applies.
    fixed = convertedTo(light, IntensityUnit::Candelas, engine).value_or(light);
    const Light point = classDefaultLight(LightKind::Point, engine);
    fixed.kind = LightKind::Point;
    fixed.innerCone = point.innerCone;
    fixed.outerCone = point.outerCone;
    fixed.sourceWidth = point.sourceWidth;
    fixed.sourceHeight = point.sourceHeight;
    fixed.barnDoorAngle = point.barnDoorAngle;
    fixed.barnDoorLength = point.barnDoorLength;
    fixed.keepsRectEvFault = false;
    advice.fixed.unmodelled = {};
    advice.fixed.origin = {};
    advice.sentence =
        (light.kind == LightKind::Rect
             ? translatable("core",
                            "A rect light doubles the profile and fades it sideways, to %1% of its flux. "
                            "A point light in its place gives it as measured.")
             : translatable("core",
                            "The cone cuts the profile to %1% of its flux. A point light in its place "
                            "gives all of it."))
            .arg(100.0 * share);
    return advice;
}

} // namespace

Messages putProfile(Actor& actor, Shared<LightProfile> profile)
{
    Light& light = *actor.light();
    light.profile = std::move(profile);
    if (!light.iesTexture.empty()) {
        return {translatable("core", "Its settings are kept, and the file stands for its asset %1.")
                    .arg(light.iesTexture)};
    }
    takeFileBrightness(actor);
    Messages changes{
        translatable("core", "Set to Use IES Intensity in Candelas, for the file's peak of %1 cd.")
            .arg(light.profile->peakCandelas)};
    if (liesOnItsSide(actor)) {
        actor.transform.rotation.pitch = straightDown;
        changes.push_back(translatable(
            "core", "Turned to pitch -90, since a profile's nadir is the light's forward axis."));
    }
    return changes;
}

void removeProfile(Actor& actor, const EngineVersion& engine)
{
    Light& light = *actor.light();
    if (light.iesTexture.empty()) {
        light = scaledBy(light, 1.0, engine); // Brings Intensity into step.
        light.usesIesIntensity = false;
        light.iesBrightnessScale = 1.0;
    }
    light.profile = {};
}

Message iesUnitTrap(const Light& light, const EngineVersion& engine)
{
    const std::optional<Candelas> candelas = candelasOf(light, engine);
    const bool isSafeUnit = light.unit == IntensityUnit::Candelas || light.unit == IntensityUnit::Ev;
    if (!takesIesIntensity(light) || !candelas || isSafeUnit || light.iesBrightnessScale != 1.0) {
        return {};
    }
    if (!light.profile) {
        return translatable(
                   "core",
                   "Use IES Intensity gives a file's candelas only in Candelas or EV. Here its peak is read as %1.")
            .arg(namesOf(light.unit).engineName);
    }
    return translatable(
               "core",
               "Use IES Intensity reads the file's %1 cd as %2, which gives %3 cd. Candelas gives the file's figure.")
        .arg(light.profile->peakCandelas)
        .arg(namesOf(light.unit).engineName)
        .arg(*candelas);
}

std::vector<ProfileAdvice> adviceOnProfile(const Actor& actor, const EngineVersion& engine)
{
    std::vector<ProfileAdvice> all;
    if (!actor.isLocalLight() || !actor.light()->profile) {
        return all;
    }
    for (const auto& advice : {brightnessAdvice(actor, engine), shapeAdvice(actor, engine)}) {
        if (advice) {
            all.push_back(*advice);
        }
    }
    if (liesOnItsSide(actor)) {
        all.push_back(
            {Topic::Aim,
             translatable(
                 "core",
                 "The profile's nadir is the light's forward axis, which is level. Pitch -90 hangs it as measured."),
             actor});
        all.back().fixed.transform.rotation.pitch = straightDown;
    }
    return all;
}

} // namespace luxbench
