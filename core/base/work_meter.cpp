#include "core/base/work_meter.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

WorkMeter* exchangeThreadsMeter(WorkMeter* meter)
{
    thread_local WorkMeter* watching = nullptr;
    return std::exchange(watching, meter);
}

} // namespace

WorkMeter::Watch::Watch(WorkMeter& meter) : outer_(exchangeThreadsMeter(&meter)) {}

WorkMeter::Watch::~Watch()
{
    exchangeThreadsMeter(outer_);
}

WorkMeter::Step::Step(std::size_t count) : meter_(exchangeThreadsMeter(nullptr))
{
    if (meter_ != nullptr) {
        ++meter_->step_;
        meter_->done_ = 0;
        meter_->count_ = count;
    }
}

WorkMeter::Step::~Step()
{
    if (meter_ != nullptr) {
        meter_->count_ = 0;
    }
    exchangeThreadsMeter(meter_);
}

void WorkMeter::Step::advance() const
{
    if (meter_ != nullptr) {
        meter_->done_.fetch_add(1, std::memory_order_relaxed);
    }
}

std::optional<double> WorkMeter::lookForLongStep()
{
    const std::size_t count = count_;
    const std::size_t step = step_;
    if (std::exchange(stepLastSeen_, step) != step || count == 0) {
        return std::nullopt;
    }
    return std::min(1.0, static_cast<double>(done_) / static_cast<double>(count));
}

} // namespace luxbench
