#include "core/engine/falloff.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

Fraction radiusWindow(Centimetres distance, Centimetres radius)
{
    return Fraction(distance < radius ? square(1.0 - square(square(distance / radius))) : 0.0);
}

Centimetres radiusKeeping(Fraction kept, Centimetres distance)
{
    // The window (1 - (d/R)^4)^2 = kept, solved for R.
    return distance / std::pow(1.0 - std::sqrt(kept.value()), 0.25);
}

Centimetres radiusLosingAtMost(Lux loss, Candelas intensity)
{
    // With u = (d/R)^2 the loss is (2u - u^3) I/R^2, which peaks at u^2 = 2/3.
    const double u = std::sqrt(2.0 / 3.0);
    const double peak = 2.0 * u - u * u * u;
    return Centimetres(centimetresPerMetre * std::sqrt(peak * intensity.value() / loss.value()));
}

Fraction exponentFalloff(Centimetres distance, Centimetres radius, double exponent)
{
    return Fraction(distance < radius ? std::pow(1.0 - square(distance / radius), std::max(exponent, 0.0))
                                      : 0.0);
}

Centimetres exponentRadiusKeeping(Fraction kept, Centimetres distance, double exponent)
{
    return exponent > 0.0 ? distance / std::sqrt(1.0 - std::pow(kept.value(), 1.0 / exponent)) : distance;
}

} // namespace luxbench
