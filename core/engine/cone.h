#pragma once

#include "core/engine/light.h"

namespace luxbench {

/// A spot light's half angles after the engine has clamped them.
struct Cone {
    Degrees inner;
    Degrees outer;
    double cosInner = 1.0;
    double cosOuter = 0.0;
    bool operator==(const Cone&) const = default;
};

Cone coneOf(const Light& light, const EngineVersion& engine);

/// The share of the peak intensity at an angle from the axis.
double coneMask(const Cone& cone, double cosAngle);

/// The mask integrated over the sphere, in steradians.
double coneMaskIntegral(const Cone& cone);

/// The half angle at which the intensity is half its peak.
Degrees halfPeakAngle(const Cone& cone);

} // namespace luxbench
