#pragma once

#include "core/formats/points/points_file.h"
#include "core/solver/grid.h"
#include "core/solver/light_field.h"

#include <stop_token>

// These return when they are done. The result does not depend on the number of threads.
namespace luxbench {

struct SolveOptions {
    int threads = 0; ///< 0 for every core.
    std::stop_token stop;
};

/// Empty if it was stopped.
std::optional<LuxMap> solveGrid(const LightField& field, const Grid& grid, const SolveOptions& options = {});

std::vector<double> solveProbes(const LightField& field, std::span<const Probe> probes, int threads = 0);

/// The same rectangle in few enough cells to be solved within a frame, however many lights there are.
Grid previewOf(const Grid& grid, const LightField& field);

} // namespace luxbench
