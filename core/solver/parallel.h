#pragma once

#include <cstddef>
#include <functional>

namespace luxbench {

/// Calls `body` once for each index below `count`, in no set order. 0 threads means every core.
void forEachIndex(std::size_t count, int threads, const std::function<void(std::size_t)>& body);

} // namespace luxbench
