#include "core/solver/beam.h"

#include "core/engine/falloff.h"
#include "core/engine/ies.h"
#include "core/photometry/light_levels.h"

namespace luxbench {

Lux onAxis(const Emitter& emitter, Centimetres distance)
{
    return acrossBeam(emitter, distance, Centimetres());
}

std::optional<Lux> idealOnAxis(const Emitter& emitter, Centimetres distance)
{
    const std::optional<Candelas> peak = peakIntensity(emitter);
    const double share = emitter.profile ? profileShare(*emitter.profile, Vec3::UnitX()) : 1.0;
    return peak ? std::optional(inverseSquare(*peak * share, distance)) : std::nullopt;
}

Lux acrossBeam(const Emitter& emitter, Centimetres distance, Centimetres offset)
{
    return illuminance(emitter, emitter.position + emitter.axes * Vec3(distance.value(), offset.value(), 0.0),
                       -emitter.axes.col(0));
}

Centimetres poolWidth(const Emitter& emitter, Centimetres distance, Fraction share)
{
    const Lux edge = onAxis(emitter, distance) * share.value();
    Centimetres inside;
    Centimetres outside = edge > Lux() ? emitter.radius : inside;
    for (int step = 0; step < 160 && outside - inside > inside * 1e-9; ++step) {
        const Centimetres middle = (inside + outside) / 2.0;
        (acrossBeam(emitter, distance, middle) >= edge ? inside : outside) = middle;
    }
    return inside * 2.0;
}

Fraction keptAt(const Emitter& emitter, Centimetres distance)
{
    return emitter.falloffExponent ? exponentFalloff(distance, emitter.radius, *emitter.falloffExponent)
                                   : radiusWindow(distance, emitter.radius);
}

std::optional<Centimetres> throwTo(const Emitter& emitter, Centimetres planeHeight)
{
    const double rise = planeHeight.value() - emitter.position.z();
    const double distance = emitter.kind == LightKind::Point ? std::abs(rise) : rise / emitter.axes(2, 0);
    // A beam that only grazes the plane does not light it in any useful sense.
    const bool meetsPlane = distance >= 1.0 && distance <= 10.0 * std::abs(rise);
    return meetsPlane ? std::optional(Centimetres(distance)) : std::nullopt;
}

} // namespace luxbench
