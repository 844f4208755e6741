#include "core/engine/atmosphere.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

Vec3 densitiesAt(const Atmosphere& air, Kilometres altitude)
{
    const auto density = [altitude](Kilometres scaleHeight) {
        // Far below the horizon the ray runs deep underground; the cap keeps that dark instead of NaN.
        return std::exp(std::min(-(altitude / std::max(scaleHeight, Kilometres(1e-3))), 80.0));
    };
    const double tipAltitude = air.ozoneTent[0];
    const double tipValue = air.ozoneTent[1];
    const double width = air.ozoneTent[2];
    const double ozone =
        width > 0.0 ? saturate(tipValue * (1.0 - std::abs(altitude.value() - tipAltitude) / width)) : 0.0;
    return {density(air.rayleighDistribution), density(air.mieDistribution), ozone};
}

Rgb extinctionPerKm(const Atmosphere& air, const Vec3& densities)
{
    const Vec3 mie = air.mieScattering * air.mieScatteringScale + air.mieAbsorption * air.mieAbsorptionScale;
    const Vec3 sum = air.rayleighScattering * air.rayleighScatteringScale * densities[0] +
                     mie * densities[1] + air.ozoneAbsorption * air.ozoneAbsorptionScale * densities[2];
    return sum.array().max(0.0);
}

Rgb transmittance(const Atmosphere& atmosphere, Degrees elevation)
{
    // The engine's own coarse sum, sampled at the start of each step. A better integral would not match it.
    constexpr int steps = 15;
    constexpr double startAltitudeKm = 0.5;
    const double angle = toRadians(std::max(elevation, atmosphere.leastElevation));
    const double ground = atmosphere.groundRadius.value();
    const Vec2 start(0.0, ground + startAltitudeKm);
    const Vec2 ray(std::cos(angle), std::sin(angle));
    const double along = start.dot(ray);
    const double reach = square(along) - start.squaredNorm() + square(ground + atmosphere.height.value());
    const double step = std::max(std::sqrt(std::max(reach, 0.0)) - along, 0.0) / steps;

    Rgb depth = Rgb::Zero();
    for (int sample = 0; sample < steps; ++sample) {
        depth +=
            step * extinctionPerKm(
                       atmosphere,
                       densitiesAt(atmosphere, Kilometres((start + sample * step * ray).norm() - ground)));
    }
    return depth.unaryExpr([](double value) { return std::exp(-value); });
}

Rgb sunFactor(const Atmosphere& atmosphere, Degrees elevation, const EngineVersion& engine)
{
    Rgb factor = transmittance(atmosphere, elevation);
    if (!engine.sunIntensityIsAboveAir) {
        factor /= transmittance(atmosphere, Degrees(90.0)).max(1e-30);
    }
    return factor;
}

Degrees sunElevation(const Rotator& rotation)
{
    return fromRadians(std::asin(std::clamp(-forwardOf(rotation).z(), -1.0, 1.0)));
}

} // namespace luxbench
