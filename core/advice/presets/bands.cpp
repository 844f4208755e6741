#include "core/advice/presets/bands.h"

#include "core/advice/presets/preset_library.h"
#include "core/engine/units.h"
#include "core/scene/lighting.h"

#include <fmt/format.h>

#include <cmath>

namespace luxbench {
namespace {

Message placeAmong(const std::vector<Band>& bands, double value)
{
    if (value < bands.front().from) {
        return translatable("core", "below %1").arg(nameOf(bands.front()));
    }
    const auto band = std::ranges::find_if(bands, [value](const Band& one) { return value <= one.to; });
    return band == bands.end() ? translatable("core", "beyond %1").arg(nameOf(bands.back())) : nameOf(*band);
}

BandScale kelvinBands(Kelvin temperature, const EngineVersion& engine)
{
    BandScale scale{.bands = stockPresets().kelvinBands};
    for (const Band& band : scale.bands) {
        scale.colours.push_back(swatchOf(temperatureColour(Kelvin(std::sqrt(band.from * band.to)), engine)));
    }
    const Rgb colour = temperatureColour(temperature, engine);
    const Srgb8 swatch = swatchOf(colour);
    scale.caption = translatable("core", "%1: linear %2, sRGB %3")
                        .arg(placeAmong(scale.bands, temperature.value()))
                        .arg(fmt::format("{:.2f} {:.2f} {:.2f}", colour[0], colour[1], colour[2]))
                        .arg(fmt::format("{} {} {}", swatch.red, swatch.green, swatch.blue));
    return scale;
}

std::optional<BandScale> intensityBands(const Actor& actor, const ProjectSettings& project)
{
    const Light& light = *actor.light();
    const EngineVersion& engine = *project.engine;
    const bool isInLumens = isLocal(light.kind);
    // At 1 cd, or at Intensity 1, so that a light that is now dark has a scale too.
    Actor unit = actor;
    unit.light()->intensity = 1.0;
    unit.light()->unit = IntensityUnit::Candelas;
    unit.light()->isVisible = unit.light()->affectsWorld = true;
    unit.light()->isHiddenInGame = false;
    const std::optional<Emitter> emitter = emitterOf(unit, project, nullptr);
    if (!emitter || (light.usesIesIntensity && (light.profile || !light.iesTexture.empty()))) {
        return std::nullopt;
    }
    const double perUnit = isInLumens ? emittedFlux(*emitter).value_or(Lumens()).value() : emitter->strength;
    if (perUnit <= 0.0) {
        return std::nullopt;
    }
    const std::vector<Band>& real = isInLumens ? stockPresets().lumenBands : stockPresets().luxBands;
    const double now = perUnit * candelasOf(light, engine).value_or(Candelas(light.intensity)).value();
    BandScale scale{
        .bands = real,
        .isLogarithmic = !isInLumens || light.unit != IntensityUnit::Ev,
        .caption = (isInLumens ? translatable("core", "%1: emits %2 lm") : translatable("core", "%1: %2 lx"))
                       .arg(placeAmong(real, now))
                       .arg(now)};
    for (Band& band : scale.bands) {
        for (double* end : {&band.from, &band.to}) {
            const Result<double> typed =
                isInLumens ? intensityFor(light, light.unit, Candelas(*end / perUnit), engine)
                           : *end / perUnit;
            if (!typed) {
                return std::nullopt;
            }
            *end = *typed;
        }
    }
    return scale;
}

} // namespace

double BandScale::positionOf(double value) const
{
    const double from = bands.front().from;
    const double to = bands.back().to;
    return isLogarithmic ? std::log(std::max(value, 0.0) / from) / std::log(to / from)
                         : (value - from) / (to - from);
}

double BandScale::valueAt(double position) const
{
    const double from = bands.front().from;
    const double to = bands.back().to;
    if (!isLogarithmic) {
        return std::round(10.0 * std::lerp(from, to, position)) / 10.0;
    }
    const double value = from * std::pow(to / from, position);
    return parseNumber(formatPlain(value, 3)).value_or(value);
}

std::optional<BandScale> bandsFor(const Actor& actor, const Property& property,
                                  const ProjectSettings& project)
{
    const Light* light = actor.light();
    if (light == nullptr || property.isUnknownOn(actor)) {
        return std::nullopt;
    }
    if (property.id == PropertyId::Temperature && light->usesTemperature) {
        return kelvinBands(light->temperature, *project.engine);
    }
    return property.id == PropertyId::Intensity ? intensityBands(actor, project) : std::nullopt;
}

BandScale ev100Bands()
{
    return {.bands = stockPresets().ev100Bands, .isLogarithmic = false};
}

Srgb8 swatchOf(const Rgb& colour)
{
    const double brightest = std::max(colour.maxCoeff(), 1e-300);
    const auto byte = [brightest](double linear) {
        return static_cast<std::uint8_t>(std::lround(255.0 * encodeSrgb(linear / brightest)));
    };
    return {byte(colour[0]), byte(colour[1]), byte(colour[2])};
}

} // namespace luxbench
