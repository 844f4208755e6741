#include "core/advice/radii/radius_advice.h"

#include "core/base/numbers.h"
#include "core/engine/falloff.h"
#include "core/solver/beam.h"

#include <cmath>

namespace luxbench {
namespace {

/// Up to a whole centimetre, so that the number is easy to type and still does its job.
Centimetres roundedUp(Centimetres radius)
{
    return Centimetres(std::ceil(radius.value() - 1e-9));
}

} // namespace

RadiusSuggestion radiusToLightSubject(const Emitter& emitter, Centimetres distance, Fraction kept)
{
    const Centimetres radius =
        roundedUp(emitter.falloffExponent ? exponentRadiusKeeping(kept, distance, *emitter.falloffExponent)
                                          : radiusKeeping(kept, distance));
    return {radius,
            translatable("core", "To light a subject at %1 cm, a radius of %2 cm keeps %3% of the light.")
                .arg(distance)
                .arg(radius)
                .arg(100.0 * kept.value())};
}

RadiusSuggestion radiusToStopAtWall(const Emitter& emitter, Centimetres distance)
{
    Emitter stopped = emitter;
    stopped.radius = distance * 1.05;
    return {
        stopped.radius,
        translatable("core", "To stop at a wall %1 cm away, %2 cm leaves it only %3%. Not for lighting it.")
            .arg(distance)
            .arg(stopped.radius)
            .arg(formatPlain(100.0 * keptAt(stopped, distance).value(), 2))};
}

RadiusSuggestion radiusWithInvisibleLoss(const Emitter& emitter, Lux invisibleLoss)
{
    const std::optional<Candelas> peak = peakIntensity(emitter);
    if (!peak) {
        return {{},
                translatable(
                    "core", "With exponent falloff the radius shapes the whole curve, so any change shows.")};
    }
    if (*peak <= Candelas()) {
        return {{}, translatable("core", "This light gives nothing, so its radius loses nothing.")};
    }
    const Centimetres radius = roundedUp(radiusLosingAtMost(invisibleLoss, *peak));
    return {
        radius,
        translatable("core",
                     "To lose nothing visible at this exposure (under %1 lx, inferred), %2 cm is the least.")
            .arg(invisibleLoss)
            .arg(radius)};
}

} // namespace luxbench
