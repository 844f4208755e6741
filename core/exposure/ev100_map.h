#pragma once

#include "core/scene/scene.h"
#include "core/solver/grid.h"

#include <stop_token>

namespace luxbench {

struct Ev100MapOptions {
    /// From each cell to the camera: head height over a plan, and nothing in an elevation.
    Vec3 eyeOffset = Vec3::Zero();
    /// Takes the compensation off, so that volumes that differ only in that show too.
    bool includesCompensation = false;
};

/// The EV100 that a camera has at each cell. Where auto exposure is free to move, it is taken to meter an
/// 18% card under the cell's lux. Row by row, and empty if it was stopped.
std::vector<double> ev100Map(const Scene& scene, const LuxMap& lux, const Ev100MapOptions& options = {},
                             const std::stop_token& stop = {});

} // namespace luxbench
