#pragma once

#include "core/scene/changes.h"

namespace luxbench {

/// A proposal, and the sentence that offers it.
struct Answer {
    Proposal proposal;
    Message sentence;
};

/// What long work fails with when it is told to stop.
inline tl::unexpected<Error> stopped()
{
    return failure(translatable("core", "it was stopped"));
}

} // namespace luxbench
