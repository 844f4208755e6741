#pragma once

#include "core/solver/live_map.h"

namespace luxbench {

/// Solves one edit of a scene after another, each in passes from rough to final.
class ProgressiveSolver {
public:
    using TakePass = std::function<void(const std::shared_ptr<const LightField>&, LuxMap, bool isFinal)>;

    /// The first pass takes about a frame and cannot be stopped, so that a drag always shows something fresh.
    /// The final one is what solveGrid gives.
    void solve(std::shared_ptr<const Scene> scene, const Grid& grid, const std::stop_token& stop,
               const TakePass& take);

private:
    /// False if it was stopped.
    bool updateFine(const Grid& grid, const std::stop_token& stop);

    LiveField field_;
    LiveMap coarse_{0.0};
    LiveMap fine_;
    bool isFineQuick_ = false; ///< Whether its last update fitted in a frame.
};

} // namespace luxbench
