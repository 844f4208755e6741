#pragma once

#include <span>
#include <vector>

namespace luxbench {

/// A noisy reading in a row or column of them.
struct Estimate {
    double lux = 0.0;
    double variance = 0.0;
};

/// Fits a curve to the neighbours within `radius` cells of each reading, so that a slope survives
/// right up to a wall. It takes fewer where the light changes by more than its noise can explain.
std::vector<Estimate> smoothed(std::span<const Estimate> run, double radius);

} // namespace luxbench
