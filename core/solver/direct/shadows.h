#pragma once

#include "core/solver/direct/batch.h"
#include "core/solver/rays/sampling.h"

namespace luxbench {

/// How many points of a source that has a size are tested.
struct SourceSampling {
    int count = 1;      ///< 1 is its centre alone, so hard shadows.
    int pilotCount = 1; ///< A receiver that sees all of the first so many, or none, is settled.
    std::uint64_t seed = 0;
    std::uint64_t firstIndex = 0;
    /// Above 0 where a batch's receivers are neighbours: the sets of rays for MeshShadow::castSoft.
    int meshSets = 0;
};

/// The shadows of one light, on receivers within some bounds.
class Shadows {
public:
    /// Keeps those `candidates` (indices of surfaces) that may stand between the light and `rayStarts`.
    Shadows(const SceneGeometry& geometry, const Emitter& emitter, const Box3& rayStarts,
            const Indices& candidates);

    /// Chooses what may shade the batch. False if nothing can.
    bool fallOn(const Batch& batch);

    /// Scales each lane by the share of the source that it sees. `fallOn(batch)` must have been true just
    /// before.
    void castOn(const Batch& batch, const SourceSampling& sampling, kernels::Lanes& lux) const;

private:
    /// Where the rays from some receivers to the source can pass: between two boxes.
    struct Shaft {
        Vec3 startCentre;
        Vec3 startHalf;
        Vec3 endCentre;
        Matrix3 endSides; ///< Half of each, as columns.
        bool endsInPoint = false;
        Box3 bounds;
    };

    [[nodiscard]] Shaft shaftFrom(const Box3& rayStarts) const;
    [[nodiscard]] static bool crosses(const Shaft& shaft, const SurfaceBox& box);
    [[nodiscard]] kernels::Target targetAt(const SourcePoint& point, const Batch& batch) const;
    void chooseMeshes(const Shaft& shaft);
    void block(const Batch& batch, const kernels::Target& target, kernels::Lanes& values) const;
    void castSoftly(const Batch& batch, const SourceSampling& sampling, kernels::Lanes& lux) const;

    const SceneGeometry& geometry_;
    const Emitter& emitter_;
    double sunDistance_ = 0.0; ///< Far enough to be past every surface; 0 for a local light.
    Matrix3 sourceSides_;
    Indices candidates_;
    std::vector<kernels::Box> boxes_; ///< For the batch in hand; empty where it takes Embree.
    LampReach lamp_;                  ///< The same, where it does.
};

} // namespace luxbench
