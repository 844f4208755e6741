#include "core/metering/calibration.h"

#include "core/base/maths.h"

namespace luxbench {

void Calibration::include(double reading)
{
    include({reading, reading});
}

void Calibration::include(const Calibration& other)
{
    lowest = std::min(lowest, other.lowest);
    highest = std::max(highest, other.highest);
}

bool Calibration::hasRange() const
{
    // Rounding in even light must not be stretched over the whole scale.
    return highest > 1.0001 * std::max(lowest, darkestReading);
}

std::optional<double> Calibration::normalised(double reading) const
{
    if (!hasRange()) {
        return std::nullopt;
    }
    const double bottom = std::max(lowest, darkestReading);
    return saturate(std::log(std::max(reading, bottom) / bottom) / std::log(highest / bottom));
}

double smoothedAfter(double smoothed, double from, double to, double seconds, double smoothingSeconds)
{
    if (smoothingSeconds <= 0.0) {
        return to;
    }
    // The exact solution of s' = (truth - s) / T, so the length of a step changes nothing.
    const double steps = seconds / smoothingSeconds;
    const double caughtUp = -std::expm1(-steps);
    const double rampFollowed = steps > 0.0 ? 1.0 - caughtUp / steps : 0.0;
    return smoothed + (from - smoothed) * caughtUp + (to - from) * rampFollowed;
}

} // namespace luxbench
