#pragma once

#include "core/base/quantity.h"

#include <algorithm>
#include <numbers>

namespace luxbench {

inline constexpr double pi = std::numbers::pi;

constexpr double square(double x)
{
    return x * x;
}

constexpr double saturate(double x)
{
    return std::clamp(x, 0.0, 1.0);
}

constexpr double toRadians(Degrees angle)
{
    return angle.value() * pi / 180.0;
}

constexpr Degrees fromRadians(double radians)
{
    return Degrees(radians * 180.0 / pi);
}

} // namespace luxbench
