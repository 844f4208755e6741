#pragma once

#include "core/photometry/light_profile.h"

// From intensities as a laboratory measured them, to one table over the whole circle.
namespace luxbench {

/// Both lists of angles rise strictly, and there are at least two vertical ones.
struct MeasuredTable {
    std::vector<double> verticalDegrees;
    std::vector<double> horizontalDegrees;
    std::vector<double> candelas; ///< For each horizontal angle, one value for each vertical angle.
};

/// The vertical planes in which a type C table is mirrored. A single plane stands for all in any case.
struct Mirrors {
    bool inC0 = false;
    bool inC90 = false;
};

LightProfile fromTypeC(const MeasuredTable& table, Mirrors mirrors);

/// Type A turns about an upright axis, and type B about a level one.
enum class AimedType { A, B };

/// The aim becomes the nadir, up becomes C0, and right C270. A table that starts at horizontal 0 is the
/// same to the left. It needs two horizontal angles.
LightProfile fromAimedType(const MeasuredTable& table, AimedType type);

} // namespace luxbench
