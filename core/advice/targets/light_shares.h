#pragma once

#include "core/advice/targets/targets.h"
#include "core/solver/solve.h"

// What each light gives to each target, and what stands in the way of one that gives next to nothing.
namespace luxbench {

/// One emitter's part in a target's reading.
struct Share {
    std::size_t emitter = 0;
    double lux = 0.0;
    /// At some probe, its radius keeps 5% and it gives 1% of what it would if nothing dimmed it but distance.
    /// Any less, and only an absurd intensity could make up for it.
    bool isWithinReach = false;
};

struct TargetLight {
    std::vector<Share> shares; ///< Of the emitters that give something, in their order.
    double fromSurfaces = 0.0;
};

/// One for each target. Empty if it was stopped.
std::optional<std::vector<TargetLight>>
lightOnTargets(const LightField& field, std::span<const Target> targets, const SolveOptions& options = {});

/// The same where all the emitters that are free change by one factor, so that only their sum and the sum of
/// the rest count. A large grid then costs what measuring it does, and twice that if some light stays.
std::optional<std::vector<TargetLight>> lightOnTargetsTogether(const LightField& field,
                                                               std::span<const Target> targets,
                                                               const std::vector<bool>& isFree,
                                                               const SolveOptions& options);

enum class MissCause { None, Radius, Cone, Facing, Shadow, NoLight, OtherLight, Conflict };

/// For scripts.
std::string_view keyOf(MissCause cause);

struct Miss {
    MissCause cause = MissCause::None;
    Message sentence;
};

/// Why the most promising of these emitters does not reach the target.
Miss whyOutOfReach(const Scene& scene, const LightField& field, std::span<const std::size_t> emitters,
                   const Target& target);

/// A warning if this emitter's radius takes over half of its light from even the nearest probe; else empty.
Message radiusWarning(const Emitter& emitter, const Target& target);

} // namespace luxbench
