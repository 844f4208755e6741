#include "core/engine/units.h"

#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/engine/cone.h"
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

/// For every unit but EV, which is logarithmic.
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
        return failure(translatable("core", "only a local light with inverse-square falloff has a unit"));
    }
    if (unit == light.unit && hasUnit(engine, unit)) {
        return light;
    }
    return intensityFor(light, unit, *candelas, engine).map([&](double intensity) {
        light.intensity = intensity;
        light.unit = unit;
        return light;
    });
}

Light scaledBy(Light light, double factor, const EngineVersion& engine)
{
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

} // namespace luxbench
