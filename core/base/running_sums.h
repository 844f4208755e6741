#pragma once

#include <algorithm>
#include <vector>

namespace luxbench {

/// The index whose share of a running sum holds `number` (0 up to 1) of the whole.
inline std::size_t indexAtShare(const std::vector<double>& runningSums, double number)
{
    const auto found = std::ranges::upper_bound(runningSums, number * runningSums.back());
    return std::min(static_cast<std::size_t>(found - runningSums.begin()), runningSums.size() - 1);
}

} // namespace luxbench
