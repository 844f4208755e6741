#pragma once

#include "core/base/result.h"

#include <functional>

namespace luxbench {

/// Turns an exception, such as a lack of memory or a fault in a library, into an error.
Result<void> catching(const std::function<void()>& work);

} // namespace luxbench
