#pragma once

#include "core/base/limits.h"

#include <string_view>

namespace luxbench {

/// Asks the reader of a large text whether it is past a limit. Each reader refuses such a text by itself too.
Result<void> checkSceneLimits(std::string_view bytes, const std::string& name = {});

} // namespace luxbench
