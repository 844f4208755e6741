#pragma once

#include "core/solver/grid.h"

#include <optional>

namespace luxbench::bench {

struct TimedMap {
    LuxMap map;
    double cpuSeconds = 0.0;
};

/// Its CPU seconds, if it ran and succeeded. `input` and `output` are files.
std::optional<double> runProgram(std::vector<std::string> command, const std::string& input,
                                 const std::string& output);

/// Radiance's lux over a grid in the scene of a .rad file. The time is rtrace's alone, with binary input and
/// output. Empty unless oconv and rtrace are on PATH and work.
std::optional<TimedMap> solveWithRadiance(const std::string& radPath, const Grid& grid,
                                          const std::string& flags);

} // namespace luxbench::bench
