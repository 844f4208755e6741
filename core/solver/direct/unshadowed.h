#pragma once

#include "core/engine/emitter.h"
#include "core/solver/direct/batch.h"

namespace luxbench {

/// False only where the radius, the cone or a panel's back leaves the whole box dark.
bool canReach(const Emitter& emitter, const Box3& box);

/// An emitter as the kernels take it. It must not outlive the emitter.
class UnshadowedLight {
public:
    explicit UnshadowedLight(const Emitter& emitter);

    /// What `illuminance(emitter, ...)` gives, for a whole batch.
    void shineOn(const Batch& batch, kernels::Lanes& lux);

private:
    const Emitter& emitter_;
    kernels::Source source_;
};

} // namespace luxbench
