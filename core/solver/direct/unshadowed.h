#pragma once

#include "core/engine/emitter.h"
#include "core/solver/direct/batch.h"

namespace luxbench {

/// False only where the radius, the cone or a panel's back leaves the whole box dark.
bool canReach(const Emitter& emitter, const Box3& box);

/// True only where no part of the box could be culled.
bool reachesAllOf(const Emitter& emitter, const Box3& box);

/// An emitter as the kernels take it. It must not outlive the emitter.
class UnshadowedLight {
public:
    explicit UnshadowedLight(const Emitter& emitter);

    /// What `illuminance(emitter, ...)` gives, for a whole batch.
    void shineOn(const Batch& batch, kernels::Lanes& lux);
    void addTo(const Batch& batch, float factor, kernels::Sums& sums);

private:
    void aimAt(const Batch& batch);

    const Emitter& emitter_;
    kernels::Source source_;
    bool isPlainPoint_;
    float inverseRadiusSquared_;
};

} // namespace luxbench
