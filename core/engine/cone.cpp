#include "core/engine/cone.h"

#include "core/base/maths.h"
#include "core/photometry/light_levels.h"

#include <cmath>

namespace luxbench {

Cone coneOf(const Light& light, const EngineVersion& engine)
{
    constexpr Degrees leastGap = fromRadians(0.001);
    const Degrees inner = std::clamp(light.innerCone, Degrees(0.0), engine.coneCap);
    const Degrees outer = std::clamp(light.outerCone, inner + leastGap, engine.coneCap + leastGap);
    return {inner, outer, std::cos(toRadians(inner)), std::cos(toRadians(outer))};
}

double coneMask(const Cone& cone, double cosAngle)
{
    return square(saturate((cosAngle - cone.cosOuter) / (cone.cosInner - cone.cosOuter)));
}

double coneMaskIntegral(const Cone& cone)
{
    // Solid angle is linear in the cosine, and a squared ramp averages one third.
    const double core = coneSolidAngle(cone.cosInner);
    return core + (coneSolidAngle(cone.cosOuter) - core) / 3.0;
}

Degrees halfPeakAngle(const Cone& cone)
{
    return fromRadians(std::acos(cone.cosOuter + (cone.cosInner - cone.cosOuter) / std::numbers::sqrt2));
}

} // namespace luxbench
