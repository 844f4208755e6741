#include "app/cli/progress_line.h"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <iostream>
#include <mutex>
#include <utility>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace luxbench::cli {
namespace {

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

/// Wipes the progress that is showing, prints `lines`, and shows `progress` below them.
void paintProgress(const std::string& lines, const std::string& progress)
{
    static std::mutex painting;
    static std::size_t shownWidth = 0;
    const std::scoped_lock lock(painting);
    const std::size_t width = std::exchange(shownWidth, progress.size());
    std::cerr << (width > 0 ? '\r' + std::string(width, ' ') + '\r' : "") + lines + progress;
}

void paintUntilStopped(const std::stop_token& stop, const std::string& activity, WorkMeter& meter)
{
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!pause.wait_for(lock, stop, 250ms, [&stop] { return stop.stop_requested(); })) {
        const std::optional<double> share = meter.lookForLongStep();
        if (const auto seconds = (std::chrono::steady_clock::now() - start) / 1s; seconds > 0) {
            paintProgress({},
                          fmt::format("{}: {} s{}. Ctrl+C stops it. ", activity, seconds,
                                      share ? fmt::format(", {:.0f}% of this step", 100.0 * *share) : ""));
        }
    }
    paintProgress({}, {});
}

} // namespace

ProgressLine::ProgressLine(std::string activity, bool readsStandardInput)
{
    if (isTerminal(stderr) && !(readsStandardInput && isTerminal(stdin))) {
        painter_ = std::jthread([this, activity = std::move(activity)](const std::stop_token& stop) {
            paintUntilStopped(stop, activity, meter_);
        });
    }
}

void ProgressLine::printAbove(const std::string& lines)
{
    paintProgress(lines, {});
}

} // namespace luxbench::cli
