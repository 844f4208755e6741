#include "ui/document/live_task.h"

#include <utility>

namespace luxbench {

void LiveTask::start(BackgroundTask::Work work)
{
    waiting_ = std::move(work);
    if (!awaitsFirstResult_) {
        startWaiting();
    }
}

void LiveTask::cancel()
{
    waiting_ = nullptr;
    awaitsFirstResult_ = false;
    task_.cancel();
}

void LiveTask::startWaiting()
{
    awaitsFirstResult_ = waiting_ != nullptr;
    if (!awaitsFirstResult_) {
        return;
    }
    task_.start([this, work = std::exchange(waiting_, nullptr)](const std::stop_token& stop,
                                                                const BackgroundTask::Post& post) {
        const BackgroundTask::Post postThenYield = [this, &post](std::function<void()> step) {
            post([this, step = std::move(step)] {
                awaitsFirstResult_ = true; // Work that the step starts waits its turn too.
                step();
                startWaiting();
            });
        };
        work(stop, postThenYield);
        postThenYield([] {});
    });
}

} // namespace luxbench
