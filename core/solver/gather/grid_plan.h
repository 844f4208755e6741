#pragma once

#include "core/solver/gather/path_tracer.h"
#include "core/solver/gather/smoothing.h"
#include "core/solver/grid.h"

namespace luxbench {

/// The mean of two or more paths along one sequence. `distances` gains how far each went to its first
/// surface.
Estimate estimateAt(PathTracer& tracer, const Probe& start, std::uint64_t seed, std::uint64_t firstPath,
                    std::uint64_t paths, std::vector<double>* distances = nullptr);

struct GridPlan {
    double pathsPerCell = 0.0;
    Vec2 radiusInCells = Vec2::Zero(); ///< Of the smoothing along a row, and along a column.
};

/// From a few paths at a few cells, which show how far off the surfaces are and how noisy one path is.
GridPlan planFor(const PathLights& lights, const LuxMap& direct, double effort);

} // namespace luxbench
