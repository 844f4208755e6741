#pragma once

#include "core/solver/direct/batch.h"
#include "core/solver/rays/sampling.h"

namespace luxbench {

/// The shadows that meshes cast from one light on one batch. It refers to all that it is given.
class MeshShadow {
public:
    MeshShadow(const RayTracer& tracer, const LampReach& lamp, const Batch& batch, const kernels::Lanes& lux);

    /// Scales each lit lane by what reaches it from `target`.
    void castHard(const kernels::Target& target, kernels::Lanes& lux) const;

    /// The same for a fine tile. A few lanes are traced, and the rest only where those near them disagree.
    void castHardAtEdges(const kernels::Target& target, kernels::Lanes& lux) const;

    /// Each lane tries one point on the source's rim, and its neighbours try the others. Only where they
    /// disagree is the whole source sampled, with `setCount` sets of 16 rays.
    /// `sunDistance` is far enough to be past every surface; 0 for a local light.
    void castSoft(const Emitter& emitter, double sunDistance, int setCount, std::uint64_t pass,
                  kernels::Lanes& lux) const;

private:
    void castOnLanes(std::span<const std::uint8_t> lanes, const kernels::Target& target,
                     kernels::Lanes& lux) const;

    const RayTracer& tracer_;
    const LampReach& lamp_;
    const Batch& batch_;
    std::array<std::uint8_t, kernels::batchSize>
        lit_; ///< Lanes, with neighbours in space next to each other.
    std::size_t litCount_ = 0;
};

} // namespace luxbench
