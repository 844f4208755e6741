#pragma once

#include "core/base/probe.h"
#include "core/solver/grid.h"
#include "core/solver/light_field.h"

#include <stop_token>

// These return when they are done. The result does not depend on the number of threads.
namespace luxbench {

struct SolveOptions {
    int threads = 0; ///< 0 for every core.
    std::stop_token stop;
    /// Scales the rays spent on soft shadows, sky, emissive surfaces and bounce. Below 1 is for previews.
    double effort = 1.0;
};

/// Empty if it was stopped.
std::optional<LuxMap> solveGrid(const LightField& field, const Grid& grid, const SolveOptions& options = {});

std::vector<double> solveProbes(const LightField& field, std::span<const Probe> probes, int threads = 0);

/// Where each probe's light comes from. A light's bounce counts as that light's.
struct Contributions {
    /// Lux, with a row for each probe and a column for each of the field's emitters.
    Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> fromEmitters;
    Eigen::VectorXd fromSurfaces; ///< Lux at each probe from emissive surfaces.

    [[nodiscard]] Eigen::VectorXd totals() const { return fromEmitters.rowwise().sum() + fromSurfaces; }
};

/// At about the cost of solveProbes, and its totals are the same. Empty if it was stopped.
std::optional<Contributions> solveContributions(const LightField& field, std::span<const Probe> probes,
                                                const SolveOptions& options = {});

/// The same rectangle in about `mostCells` cells, if it has more.
Grid coarsened(const Grid& grid, double mostCells);

/// The same rectangle in few enough cells to be solved within a frame, however many lights there are.
Grid previewOf(const Grid& grid, const LightField& field);

} // namespace luxbench
