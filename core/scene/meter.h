#pragma once

#include "core/base/geometry.h"

#include <vector>

namespace luxbench {

enum class MeterKind { Single, Path, Zone };
enum class MeterSensor { Incident, Directional, Omnidirectional };
enum class PathFacing { AsRotated, Ahead, BrightestLight };
enum class TargetRelation { None, EqualTo, AtLeast, AtMost };

/// A single meter faces along its own +X. A zone lies in its own XY plane, centred, and faces its +Z.
struct Meter {
    MeterKind kind = MeterKind::Single;
    MeterSensor sensor = MeterSensor::Incident;
    Degrees fieldOfView{90.0};
    double smoothingSeconds = 0.25;
    bool sharesCalibration = false;

    std::vector<Vec3> waypoints; ///< All the corners of a path, in its own space.
    PathFacing facing = PathFacing::BrightestLight;
    double speedCmPerSecond = 150.0;
    double litAbove = 5.0; ///< In lux, or in cd/m² for a sensor that reads luminance.
    double hiddenBelow = 1.0;

    Centimetres length{400.0}; ///< Of a zone, along its X.
    Centimetres width{300.0};
    Centimetres cellSize{20.0};

    TargetRelation relation = TargetRelation::None;
    Lux target{100.0}; ///< For a zone, its mean.

    bool operator==(const Meter&) const = default;
};

} // namespace luxbench
