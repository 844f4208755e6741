#pragma once

#include "core/base/message.h"

#include <string_view>

namespace luxbench {

/// The actors, and the kinds of line, that `oldText` has and `newText` lacks.
Messages lostFromT3d(std::string_view oldText, std::string_view newText);

} // namespace luxbench
