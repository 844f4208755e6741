#pragma once

#include "core/metering/perspective.h"
#include "core/solver/solve.h"

namespace luxbench {

/// Where a meter is held. It faces along its own +X.
struct Pose {
    Vec3 point = Vec3::Zero();
    Rotator rotation;
};

/// Otherwise it reads cd/m².
bool readsLux(const Meter& meter);

/// What the meter reads in each pose. A luminance sensor averages `passes` looks. Empty if it was stopped.
std::optional<std::vector<double>> readSensor(const LightField& field, const Meter& meter,
                                              std::span<const Pose> poses, const SolveOptions& options = {},
                                              int passes = 1);

/// What a luminance sensor looks at: one view, or the six faces of a cube.
std::vector<View> viewsOf(const Meter& meter, const Pose& pose);

/// For each point, the unit direction to the light that gives it the most direct lux, shadows counted.
/// Up where no light reaches.
std::vector<Vec3> towardBrightestLights(const LightField& field, std::span<const Vec3> points,
                                        const SolveOptions& options = {});

} // namespace luxbench
