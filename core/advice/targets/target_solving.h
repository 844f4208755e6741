#pragma once

#include "core/advice/answer.h"
#include "core/advice/targets/light_shares.h"

namespace luxbench {

enum class SolveMode {
    Together, ///< One factor for all the lights, which keeps their balance.
    Each      ///< A factor for each light.
};

struct TargetRequest {
    std::vector<Target> targets;
    ActorIds lights; ///< Other actors among them are passed over, and locked lights stay.
    SolveMode mode = SolveMode::Each;
    Fraction tolerance{0.01};
};

struct TargetOutcome {
    Lux before;
    Lux after;
    double error = 0.0; ///< Relative to the target, or to 1 lx where that is 0. A bound that holds has none.
    Miss miss;
};

struct TargetAnswer : Answer {
    std::vector<TargetOutcome> outcomes; ///< One for each target.
    double worstError = 0.0;
    std::size_t missedCount = 0;
};

/// The intensities with the least squared relative error, with shadows and bounce as the scene has them.
/// A target that no light reaches is missed, and has no say in them. Each miss is among the notes too.
Result<TargetAnswer> solveForTargets(const Scene& scene, const TargetRequest& request,
                                     const SolveOptions& options = {});

} // namespace luxbench
