#pragma once

#include "core/solver/solve.h"

// The lux that takes random rays to find, for fields where `needsSampling`.
namespace luxbench {

/// Takes a probe's lux from each emitter, and then that from emissive surfaces.
using TakeGathered = std::function<void(std::size_t probe, const Eigen::VectorXd& lux)>;

/// Each probe gets paths until its noise is small beside what it gathers and a part of its `directLux`.
void gatherAt(const LightField& field, std::span<const Probe> probes, std::span<const double> directLux,
              const SolveOptions& options, const TakeGathered& take);

/// `direct` with the gathered lux added. Empty if it was stopped.
std::optional<LuxMap> withGatheredLight(const LightField& field, LuxMap direct, const SolveOptions& options);

/// The same within a frame: blurred, noisy, and blind to thin walls.
LuxMap withRoughGatheredLight(const LightField& field, LuxMap direct);

} // namespace luxbench
