#pragma once

#include "core/advice/targets/target_solving.h"

namespace luxbench {

/// What to type and what it achieves, or why nothing will do. `factor` is the one that all the `changed`
/// lights were scaled by, if they were.
Message sentenceFor(const TargetRequest& request, const TargetAnswer& answer, const ActorIds& changed,
                    std::optional<double> factor);

} // namespace luxbench
