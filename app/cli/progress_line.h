#pragma once

#include "core/base/work_meter.h"

#include <string>
#include <thread>

namespace luxbench::cli {

/// While it lives, a terminal on standard error shows how far this thread's work has come, from its second
/// second on. A log or a pipe gets nothing.
class ProgressLine {
public:
    /// With `readsStandardInput` it stays away from a terminal that is being typed into.
    ProgressLine(std::string activity, bool readsStandardInput);

    /// Whole lines for standard error, which the progress must not run into.
    static void printAbove(const std::string& lines);

private:
    WorkMeter meter_;
    WorkMeter::Watch watch_{meter_};
    std::jthread painter_;
};

} // namespace luxbench::cli
