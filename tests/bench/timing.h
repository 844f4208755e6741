#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <functional>
#include <vector>

namespace luxbench::bench {

struct Timing {
    double cpuSeconds = 0.0;
    double wallSeconds = 0.0;
};

inline Timing timingOf(const std::function<void()>& work)
{
    const auto wallStart = std::chrono::steady_clock::now();
    const std::clock_t cpuStart = std::clock();
    work();
    return {static_cast<double>(std::clock() - cpuStart) / CLOCKS_PER_SEC,
            std::chrono::duration<double>(std::chrono::steady_clock::now() - wallStart).count()};
}

inline double medianSeconds(int runs, const std::function<void()>& work)
{
    std::vector<double> seconds(static_cast<std::size_t>(runs));
    std::ranges::generate(seconds, [&] { return timingOf(work).cpuSeconds; });
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
}

} // namespace luxbench::bench
