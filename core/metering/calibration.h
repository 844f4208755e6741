#pragma once

#include <cmath>
#include <optional>

// From raw readings to the figures that gameplay uses.
namespace luxbench {

/// A logarithmic scale has no zero, so anything darker counts as this much, in lux or in cd/m².
inline constexpr double darkestReading = 0.001;

/// The lowest and highest that a meter has seen. It starts empty.
struct Calibration {
    double lowest = HUGE_VAL;
    double highest = 0.0;

    void include(double reading);
    void include(const Calibration& other);

    /// False until two different levels have been seen.
    [[nodiscard]] bool hasRange() const;
    /// From 0 at the lowest to 1 at the highest, in equal steps for equal ratios. Empty without a range.
    [[nodiscard]] std::optional<double> normalised(double reading) const;
};

/// A reading that lags behind the truth with a time constant of `smoothingSeconds`: what it becomes from
/// `smoothed`, while the truth goes evenly from `from` to `to` in `seconds`.
double smoothedAfter(double smoothed, double from, double to, double seconds, double smoothingSeconds);

} // namespace luxbench
