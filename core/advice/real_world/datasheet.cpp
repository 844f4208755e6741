#include "core/advice/real_world/datasheet.h"

#include "core/advice/placing/lamp_wording.h"
#include "core/base/maths.h"
#include "core/engine/emitter.h"
#include "core/engine/units.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

// The cone's mask is the square of a ramp in the cosine, so half and a tenth of the peak lie this far up it.
const double beamOnRamp = std::sqrt(0.5);
const double fieldOnRamp = std::sqrt(0.1);

double cosHalf(Degrees wholeWidth)
{
    return std::cos(toRadians(wholeWidth / 2.0));
}

Degrees angleOf(double cosine)
{
    return fromRadians(std::acos(std::clamp(cosine, -1.0, 1.0)));
}

Result<void> fitConesToBeam(Light& light, Degrees beam, std::optional<Degrees> field,
                            const EngineVersion& engine, Messages& notes)
{
    if (beam <= Degrees() || beam >= engine.coneCap * 2.0) {
        return failure(translatable("core", "a spot's beam angle must be above 0° and below %1°")
                           .arg(engine.coneCap * 2.0));
    }
    if (field && *field <= beam) {
        return failure(translatable("core", "the field angle must be wider than the beam angle"));
    }
    // The ramp passes through the beam's edge, and can reach neither past the axis nor past the widest cone.
    const double cosBeam = cosHalf(beam);
    const double softest = std::min((1.0 - cosBeam) / (1.0 - beamOnRamp),
                                    (cosBeam - std::cos(toRadians(engine.coneCap))) / beamOnRamp);
    const double wanted = field ? (cosBeam - cosHalf(*field)) / (beamOnRamp - fieldOnRamp) : softest;
    const double span = std::min(wanted, softest);
    const double cosInner = cosBeam + (1.0 - beamOnRamp) * span;
    light.innerCone = cosInner > 1.0 - 1e-12 ? Degrees() : angleOf(cosInner);
    light.outerCone = angleOf(cosBeam - beamOnRamp * span);
    if (wanted > softest * 1.001) {
        notes.push_back(translatable("core", "No cone is that soft: the field angle comes out as %1°.")
                            .arg(spotWidthAt(light, Fraction(0.1), engine)));
    }
    return {};
}

Result<void> fitCones(Light& light, const Datasheet& sheet, const EngineVersion& engine, Messages& notes)
{
    if (sheet.beamAngle) {
        return fitConesToBeam(light, *sheet.beamAngle, sheet.fieldAngle, engine, notes);
    }
    if (sheet.fieldAngle) {
        return failure(translatable("core", "a field angle needs a beam angle too"));
    }
    if (sheet.peak && sheet.flux) {
        // With no inner cone, the flux is a third of what would fill the outer one.
        light.innerCone = Degrees();
        light.outerCone =
            std::min(angleOf(1.0 - 3.0 * sheet.flux->value() / sheet.peak->value() / coneSolidAngle(0.0)),
                     engine.coneCap);
        notes.push_back(
            translatable("core", "With no beam angle, the cone is the one that holds the lumens."));
    } else {
        notes.push_back(
            translatable("core", "With no beam angle, the outer cone stays at %1°.").arg(light.outerCone));
    }
    return {};
}

Result<void> fitShape(Light& light, const Datasheet& sheet, const EngineVersion& engine, Messages& notes)
{
    if (sheet.luminance && sheet.shape != LampShape::Panel) {
        return failure(translatable("core", "only a panel can be given in nits"));
    }
    if (sheet.shape == LampShape::Spot) {
        return fitCones(light, sheet, engine, notes);
    }
    if (sheet.beamAngle || sheet.fieldAngle) {
        notes.push_back(
            translatable("core", "Only a spot light has cones, so the beam angle is not matched."));
    }
    if (sheet.shape == LampShape::Tube) {
        light.sourceLength = sheet.length.value_or(light.sourceLength);
    } else if (sheet.shape == LampShape::Panel) {
        light.sourceWidth = sheet.width.value_or(light.sourceWidth);
        light.sourceHeight = sheet.height.value_or(light.sourceHeight);
        if (!sheet.width || !sheet.height) {
            notes.push_back(translatable("core", "With no size, it is taken as %1 by %2 cm.")
                                .arg(light.sourceWidth)
                                .arg(light.sourceHeight));
        }
        notes.push_back(translatable(
            "core", "The engine renders a rect light at twice its figure, so this is half the sheet's."));
    }
    return {};
}

} // namespace

LightKind lightKindOf(LampShape shape)
{
    return shape == LampShape::Spot    ? LightKind::Spot
           : shape == LampShape::Panel ? LightKind::Rect
                                       : LightKind::Point;
}

Result<DatasheetMatch> matchDatasheet(const Datasheet& sheet, Light base, const EngineVersion& engine)
{
    DatasheetMatch match{.light = std::move(base)};
    Light& light = match.light;
    light.kind = lightKindOf(sheet.shape);
    light.usesInverseSquare = true;
    light.usesIesIntensity = false;
    light.iesTexture.clear();
    light.profile = {};
    if (const Result<void> fitted = fitShape(light, sheet, engine, match.notes); !fitted) {
        return failure(fitted);
    }

    const Light oneCandela = [unit = light]() mutable {
        unit.intensity = 1.0;
        unit.unit = IntensityUnit::Candelas;
        unit.isVisible = unit.affectsWorld = true;
        unit.isHiddenInGame = false;
        return unit;
    }();
    const Emitter emitter = makeEmitter(oneCandela, {}, engine);
    const Candelas unitPeak = peakIntensity(emitter).value_or(Candelas());
    const Lumens unitFlux = emittedFlux(emitter).value_or(Lumens());
    if (unitFlux <= Lumens()) {
        return failure(translatable("core", "the light's colour or barn doors let nothing out"));
    }
    const double squareMetres =
        light.sourceWidth.value() * light.sourceHeight.value() / squareCentimetresPerSquareMetre;
    const double candelas = sheet.peak        ? *sheet.peak / unitPeak
                            : sheet.flux      ? *sheet.flux / unitFlux
                            : sheet.luminance ? Candelas(sheet.luminance->value() * squareMetres) / unitPeak
                                              : 0.0;
    if (candelas <= 0.0) {
        return failure(translatable("core", "the lamp needs lumens, candelas or nits above 0"));
    }
    const Result<double> typed = intensityFor(light, light.unit, Candelas(candelas), engine);
    light.unit = typed ? light.unit : IntensityUnit::Candelas;
    light.intensity = typed.value_or(candelas);
    match.peak = unitPeak * candelas;
    match.flux = unitFlux * candelas;
    match.sentence = translatable("core", "Type %1. It really emits %2 lm, and peaks at %3 cd.")
                         .arg(whatToType(light))
                         .arg(match.flux)
                         .arg(match.peak);
    if (sheet.peak && sheet.flux && std::abs(match.flux / *sheet.flux - 1.0) > 0.05) {
        match.notes.push_back(
            translatable("core", "The peak is matched, and the sheet's %1 lm is not.").arg(*sheet.flux));
    }
    return match;
}

Light blankLamp(LampShape shape, const ProjectSettings& project)
{
    Light light = classDefaultLight(lightKindOf(shape), *project.engine);
    light.unit = project.usableDefaultUnit();
    return light;
}

Degrees spotWidthAt(const Light& light, Fraction share, const EngineVersion& engine)
{
    const Cone cone = coneOf(light, engine);
    return angleOf(std::lerp(cone.cosOuter, cone.cosInner, std::sqrt(share.value()))) * 2.0;
}

} // namespace luxbench
