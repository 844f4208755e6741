#include "core/engine/adaptation.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

Ev100 adaptedAfter(double seconds, Ev100 current, Ev100 target, const ExposureSettings& settings)
{
    if (settings.method() == MeteringMode::Manual) {
        return target;
    }
    const double gap = (target - current).value();
    const double stopsPerSecond = settings[gap > 0.0 ? ExposureField::SpeedUp : ExposureField::SpeedDown];
    // At a steady speed until this near, then decaying from that same speed.
    constexpr double easingStops = 1.5;
    const double travel = std::max(stopsPerSecond, 0.0) * seconds;
    const double steady = std::clamp(std::abs(gap) - easingStops, 0.0, travel);
    const double left = (std::abs(gap) - steady) * std::exp(-(travel - steady) / easingStops);
    return target - Ev100(std::copysign(left, gap));
}

} // namespace luxbench
