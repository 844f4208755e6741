#include "core/advice/readouts/intensity_readout.h"

#include "core/base/numbers.h"
#include "core/engine/ies.h"
#include "core/engine/sky.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"
#include "core/scene/scene_lighting.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

Message equivalentsOf(const Light& light, const EngineVersion& engine)
{
    std::string text;
    for (const IntensityUnit unit : {IntensityUnit::Candelas, IntensityUnit::Lumens, IntensityUnit::Unitless,
                                     IntensityUnit::Ev, IntensityUnit::Nits}) {
        if (const Result<Light> other = convertedTo(light, unit, engine);
            other && (unit != light.unit || takesIesIntensity(light))) {
            text +=
                fmt::format("{}=\u00A0{}", text.empty() ? "" : "  ", formatIntensity(other->intensity, unit));
        }
    }
    return Message::verbatim(text);
}

Message fluxSentence(const Light& light, const Emitter& emitter, const EngineVersion& engine)
{
    const Lumens emitted = emittedFlux(emitter).value_or(Lumens());
    const Lumens nominal(convertedTo(light, IntensityUnit::Lumens, engine).value_or(light).intensity);
    if (light.profile) {
        return translatable("core", "Really emits %1 lm through its profile, whose peak is %2 cd here.")
            .arg(emitted)
            .arg(peakIntensity(emitter).value_or(Candelas()));
    }
    if (light.kind == LightKind::Rect) {
        return translatable("core",
                            "Really emits %1 lm, with %2 cd on axis: a rect renders at twice its figure.")
            .arg(emitted)
            .arg(peakIntensity(emitter).value_or(Candelas()));
    }
    if (light.kind == LightKind::Spot && nominal > Lumens()) {
        return translatable("core", "Really emits %1 lm (%2%), in a %3° beam.")
            .arg(emitted)
            .arg(100.0 * (emitted / nominal))
            .arg(halfPeakAngle(emitter.cone) * 2.0);
    }
    return translatable("core", "Really emits %1 lm.").arg(emitted);
}

Messages trapsOf(const Light& light, const EngineVersion& engine)
{
    if (const std::optional<double> fromProfile = iesIntensityOf(light)) {
        return {translatable("core",
                             "Use IES Intensity is on, so Intensity is ignored: the profile's peak times the "
                             "scale, %1, takes its place.")
                    .arg(*fromProfile)};
    }
    std::vector<std::string> meanings;
    for (const UnitNames& names : intensityUnits) {
        Light relabelled = light;
        relabelled.unit = names.unit;
        applyLoadRules(relabelled);
        const Candelas candelas = candelasOf(relabelled, engine).value_or(Candelas());
        // Past a few dozen, a number read as EV is too absurd to be worth a mention.
        const bool isTelling =
            candelas > Candelas() && (names.unit != IntensityUnit::Ev || light.intensity <= 32.0);
        if (names.unit != light.unit && hasUnit(engine, names.unit) && isTelling) {
            meanings.push_back(fmt::format("{} {}", names.engineName,
                                           formatIntensity(candelas.value(), IntensityUnit::Candelas)));
        }
    }
    Messages traps;
    if (!meanings.empty()) {
        traps.push_back(translatable("core", "If only the unit is relabelled, %1 means: %2.")
                            .arg(light.intensity)
                            .arg(shortList(meanings)));
    }
    const Light fresh = classDefaultLight(light.kind, engine);
    traps.push_back(translatable("core", "Blueprint and C++ lights start at %1 Unitless (%2 cd).")
                        .arg(formatPlain(fresh.intensity))
                        .arg(candelasOf(fresh, engine).value_or(Candelas())));
    return traps;
}

Messages sunSentences(const Actor& actor, const Emitter& emitter, const EngineVersion& engine,
                      const Atmosphere* atmosphere)
{
    const Degrees elevation = sunElevation(actor.transform.rotation);
    Messages sentences{translatable("core", "%1° up, it gives %2 lx facing it and %3 lx on level ground.")
                           .arg(elevation)
                           .arg(emitter.strength)
                           .arg(illuminance(emitter, Vec3::Zero(), Vec3::UnitZ()))};
    if (atmosphere == nullptr || !actor.light()->isAtmosphereSun) {
        sentences.push_back(translatable("core", "No atmosphere dims it."));
        return sentences;
    }
    const Rgb factor = sunFactor(*atmosphere, elevation, engine);
    sentences.push_back(
        (engine.sunIntensityIsAboveAir
             ? translatable("core", "Intensity is above the air, which lets %1% through.")
             : translatable("core",
                            "Intensity is on the ground with the sun overhead; here %1% of it arrives."))
            .arg(100.0 * luminanceOf(factor)));
    if (!engine.usesRec709Luminance) {
        sentences.push_back(translatable("core", "Unreal %1's own luminance weights call that %2%.")
                                .arg(engine.name)
                                .arg(100.0 * engineLuminanceOf(factor, engine)));
    }
    return sentences;
}

} // namespace

IntensityReadout readoutInScene(const Scene& scene, const Actor& actor)
{
    const SceneLighting lighting(scene);
    if (lighting.isOutranked(actor)) {
        return {};
    }
    if (!lighting.capturesAtmosphere(actor)) {
        return readoutOf(actor, scene.project, scene.atmosphere());
    }
    return {
        .emission = {
            translatable(
                "core",
                "Gives %1 lx on open level ground, from the Sky Atmosphere. That is about 10% from the engine, and leaves out clouds and fog.")
                .arg(lighting.emitterFor(actor).value_or(Emitter()).strength)}};
}

IntensityReadout readoutOf(const Actor& actor, const ProjectSettings& project, const Atmosphere* atmosphere)
{
    const std::optional<Emitter> emitter = emitterOf(actor, project, atmosphere);
    if (!emitter) {
        return {};
    }
    const EngineVersion& engine = *project.engine;
    const Light& light = *actor.light();
    IntensityReadout readout;
    if (light.kind == LightKind::Directional) {
        readout.emission = sunSentences(actor, *emitter, engine, atmosphere);
    } else if (light.kind == LightKind::Sky) {
        readout.emission = {
            (pictureOfSky(light) ? translatable("core", "Gives %1 lx on open level ground.")
             : usesStockCubemap(light)
                 ? translatable(
                       "core",
                       "Gives %1 lx on open level ground. Other facings are inferred from a uniform sky.")
                 : translatable("core", "Gives %1 lx on open level ground, inferred from a uniform sky."))
                .arg(emitter->strength)};
    } else if (usesExponentFalloff(light)) {
        readout.emission = {translatable("core", "Acts as %1 lx at the source.").arg(emitter->strength)};
    } else {
        readout = {
            equivalentsOf(light, engine), {fluxSentence(light, *emitter, engine)}, trapsOf(light, engine)};
    }
    if (light.colour != Srgb8()) {
        readout.emission.push_back(translatable("core", "That includes the tint, which keeps %1%.")
                                       .arg(100.0 * luminanceOf(colourOf(light, engine))));
    }
    return readout;
}

std::string formatIntensity(double intensity, IntensityUnit unit)
{
    // No-break spaces keep a number with its unit where a line wraps.
    const std::string number = formatReadable(intensity);
    return unit == IntensityUnit::Ev ? "EV\u00A0" + number
                                     : fmt::format("{}\u00A0{}", number, namesOf(unit).symbol);
}

} // namespace luxbench
