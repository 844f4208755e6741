#pragma once

#include "core/advice/targets/targets.h"

namespace luxbench {

/// A points file with one more column, `lux`. A value may start with >= or <=.
Result<std::vector<Target>> readTargets(std::string_view text);
Result<std::vector<Target>> readTargetsWithNotes(std::string_view text, Messages& notes);

} // namespace luxbench
