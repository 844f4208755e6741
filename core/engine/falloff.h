#pragma once

#include "core/base/quantity.h"

namespace luxbench {

/// The share of inverse-square light that the attenuation radius lets through at `distance`.
Fraction radiusWindow(Centimetres distance, Centimetres radius);

/// The radius at which a subject at `distance` still gets `kept` (0 to 1, exclusive) of its light.
Centimetres radiusKeeping(Fraction kept, Centimetres distance);

/// The smallest radius that takes no more than `loss` away at any distance.
Centimetres radiusLosingAtMost(Lux loss, Candelas intensity);

/// With inverse-square falloff off, this alone fades the light.
Fraction exponentFalloff(Centimetres distance, Centimetres radius, double exponent);

/// The inverse of exponentFalloff.
Centimetres exponentRadiusKeeping(Fraction kept, Centimetres distance, double exponent);

} // namespace luxbench
