#pragma once

#include "core/base/limits.h"

#include <string_view>

namespace luxbench {

/// Refuses a scene's text that is past a limit, before it is decoded or parsed, in little time and memory.
/// It never refuses what a reader would take. What it cannot see, the readers refuse.
Result<void> checkSceneLimits(std::string_view bytes, const std::string& name = {});

} // namespace luxbench
