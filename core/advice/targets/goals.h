#pragma once

#include "core/advice/targets/targets.h"
#include "core/solver/solve.h"

// Targets as a photographer would put them. Each takes a place, and gives it the lux that is meant.
namespace luxbench {

/// The light that puts an 18% card on middle grey at the scene's exposure, which must not adapt.
Result<Target> middleGreyOn(Target place, const Scene& scene);

/// The solved lights alone give so many stops less than `key` gives there.
Result<Target> stopsUnderKeyOn(Target place, const Scene& scene, ActorId key, Stops under,
                               const SolveOptions& options = {});

} // namespace luxbench
