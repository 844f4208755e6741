#include "core/engine/units.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/engine/cone.h"
#include "core/engine/ies.h"
#include "core/photometry/light_levels.h"

#include <cmath>

namespace luxbench {
namespace {

double nominalSolidAngle(const Light& light, const EngineVersion& engine)
{
    if (light.kind == LightKind::Spot) {
        return coneSolidAngle(coneOf(light, engine).cosOuter);
    }
    return light.kind == LightKind::Rect ? pi : 4.0 * pi;
}

double sourceAreaSquareMetres(const Light& light)
{
    const auto size = [](Centimetres length) { return std::max(length.value(), 0.0) / centimetresPerMetre; };
    if (light.kind == LightKind::Rect) {
        return size(light.sourceWidth) * size(light.sourceHeight);
    }
    // The capsule's whole surface, not its silhouette.
    const double radius = size(light.sourceRadius);
    return 4.0 * pi * square(radius) + 2.0 * pi * radius * size(light.sourceLength);
}

/// EV is logarithmic, except under Use IES Intensity, where it is the same as Candelas.
double candelasPerUnit(const Light& light, IntensityUnit unit, const EngineVersion& engine)
{
    switch (unit) {
    case IntensityUnit::Unitless:
        return 1.0 / 625.0;
    case IntensityUnit::Lumens:
        return 1.0 / nominalSolidAngle(light, engine);
    case IntensityUnit::Nits:
        return sourceAreaSquareMetres(light);
    default:
        return 1.0;
    }
}

double candelasFromEv(double ev, bool isFaulty)
{
    ev = std::min(ev, largestEv);
    return (isFaulty ? ev : 1.0) * std::exp2(ev);
}

/// v * 2^v has no elementary inverse, but it rises steadily from 0.
double faultyEvFor(double candelas)
{
    double low = 0.0;
    double high = std::min(candelas, largestEv);
    for (int step = 0; step < 64; ++step) {
        const double middle = (low + high) / 2.0;
        (candelasFromEv(middle, true) < candelas ? low : high) = middle;
    }
    return high;
}

Message hasNoUnit()
{
    return translatable("core", "only a local light with inverse-square falloff has a unit");
}

/// Until a light has an IES asset, the editor still goes by Intensity.
Light withIntensityInStep(Light light, const EngineVersion& engine)
{
    if (light.iesTexture.empty()) {
        const std::optional<Candelas> candelas = candelasOf(light, engine);
        light.intensity = candelas
                              ? intensityFor(light, light.unit, *candelas, engine).value_or(light.intensity)
                              : std::min(iesIntensityOf(light).value_or(light.intensity), largestNumber);
    }
    return light;
}

} // namespace

std::optional<IntensityUnit> findUnit(std::string_view name)
{
    for (const UnitNames& names : intensityUnits) {
        if (equalsIgnoringCase(name, names.engineName) || equalsIgnoringCase(name, names.symbol)) {
            return names.unit;
        }
    }
    return std::nullopt;
}

bool hasUnit(const EngineVersion& engine, IntensityUnit unit)
{
    return (unit != IntensityUnit::Ev || engine.hasEvUnit) && (unit != IntensityUnit::Nits || engine.hasNits);
}

bool hasEvFault(const Light& light, const EngineVersion& engine)
{
    return light.kind == LightKind::Rect &&
           (engine.hasRectEvFault || (engine.hasRectEvFaultSwitch && light.keepsRectEvFault));
}

std::optional<Candelas> candelasOf(const Light& light, const EngineVersion& engine)
{
    if (!isLocal(light.kind) || usesExponentFalloff(light)) {
        return std::nullopt;
    }
    if (const std::optional<double> fromProfile = iesIntensityOf(light)) {
        return Candelas(*fromProfile * candelasPerUnit(light, light.unit, engine));
    }
    if (light.unit == IntensityUnit::Ev) {
        return Candelas(candelasFromEv(light.intensity, hasEvFault(light, engine)));
    }
    return Candelas(light.intensity * candelasPerUnit(light, light.unit, engine));
}

Result<double> intensityFor(const Light& light, IntensityUnit unit, Candelas wanted,
                            const EngineVersion& engine)
{
    if (!hasUnit(engine, unit)) {
        return failure(
            translatable("core", "Unreal %1 has no %2 unit").arg(engine.name).arg(namesOf(unit).engineName));
    }
    const double candelas = std::max(wanted.value(), 0.0);
    if (unit != IntensityUnit::Ev) {
        const double perUnit = candelasPerUnit(light, unit, engine);
        if (perUnit <= 0.0) {
            return failure(translatable("core", "a light in Nits needs a source with a size"));
        }
        if (candelas / perUnit > largestNumber) {
            return failure(translatable("core", "the number would be too large for the engine"));
        }
        return candelas / perUnit;
    }
    if (hasEvFault(light, engine)) {
        return faultyEvFor(candelas);
    }
    if (candelas == 0.0) {
        return failure(translatable("core", "no EV is as dark as 0 cd"));
    }
    return std::log2(candelas);
}

Result<Light> convertedTo(Light light, IntensityUnit unit, const EngineVersion& engine)
{
    const std::optional<Candelas> candelas = candelasOf(light, engine);
    if (!candelas) {
        return failure(hasNoUnit());
    }
    if (unit == light.unit && hasUnit(engine, unit)) {
        return light;
    }
    return intensityFor(light, unit, *candelas, engine).map([&](double intensity) {
        if (takesIesIntensity(light)) {
            light.iesBrightnessScale *=
                candelasPerUnit(light, light.unit, engine) / candelasPerUnit(light, unit, engine);
        }
        light.intensity = intensity;
        light.unit = unit;
        return light;
    });
}

Light scaledBy(Light light, double factor, const EngineVersion& engine)
{
    if (takesIesIntensity(light)) {
        light.iesBrightnessScale = std::min(light.iesBrightnessScale * factor, largestNumber);
        return withIntensityInStep(std::move(light), engine);
    }
    const std::optional<Candelas> candelas = candelasOf(light, engine);
    if (!candelas || light.unit != IntensityUnit::Ev) {
        light.intensity = std::min(light.intensity * factor, largestNumber);
    } else if (hasEvFault(light, engine)) {
        light.intensity = faultyEvFor(std::max(candelas->value(), 0.0) * factor);
    } else {
        light.intensity += std::log2(factor);
    }
    return light;
}

Result<Light> withCandelas(Light light, Candelas wanted, const EngineVersion& engine)
{
    if (!candelasOf(light, engine)) {
        return failure(hasNoUnit());
    }
    if (!takesIesIntensity(light)) {
        return intensityFor(light, light.unit, wanted, engine).map([&light](double intensity) {
            light.intensity = intensity;
            return light;
        });
    }
    if (!light.profile) {
        return failure(translatable("core", "its brightness is in an IES asset"));
    }
    const IntensityUnit linearUnit = light.unit == IntensityUnit::Ev ? IntensityUnit::Candelas : light.unit;
    return intensityFor(light, linearUnit, wanted, engine).map([&](double intensity) {
        light.iesBrightnessScale = std::min(intensity / light.profile->peakCandelas, largestNumber);
        return withIntensityInStep(light, engine);
    });
}

} // namespace luxbench
