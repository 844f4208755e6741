#pragma once

#include <string>
#include <vector>

namespace luxbench {

/// A luminaire's intensity in every direction, as a type C table with no symmetry left in it.
struct LightProfile {
    std::string name;
    std::vector<double> verticalDegrees;   ///< Rising, from the nadir at 0 up to at most 180. Dark outside.
    std::vector<double> horizontalDegrees; ///< Rising, from 0 to 360.
    std::vector<double> candelas;          ///< For each horizontal angle, one value for each vertical angle.
    std::string source;         ///< The IES or LDT text that it was read from; empty for an engine asset.
    double peakCandelas = 0.0;  ///< The largest of `candelas`.
    double intensityGain = 1.0; ///< What an engine asset multiplies a light's own Intensity by.

    bool operator==(const LightProfile&) const = default;
};

} // namespace luxbench
