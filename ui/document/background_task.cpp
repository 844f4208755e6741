#include "ui/document/background_task.h"

#include <utility>

namespace luxbench {

BackgroundTask::BackgroundTask(QObject* owner)
    : QObject(owner), worker_([this](const std::stop_token& quit) { serve(quit); })
{
}

BackgroundTask::~BackgroundTask()
{
    cancel();
}

void BackgroundTask::start(Work work)
{
    cancel();
    stop_ = {};
    isSettled_ = false;
    const std::scoped_lock lock(mutex_);
    waiting_ = {std::move(work), stop_.get_token()};
    wake_.notify_one();
}

void BackgroundTask::cancel()
{
    stop_.request_stop();
    isSettled_ = true;
}

void BackgroundTask::serve(const std::stop_token& quit)
{
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, quit, [this] { return waiting_.has_value(); });
        const std::optional<Job> job = std::exchange(waiting_, std::nullopt);
        lock.unlock();
        if (!job || quit.stop_requested()) {
            return;
        }
        const Post post = [this, stop = job->stop](std::function<void()> step) {
            QMetaObject::invokeMethod(
                this,
                [stop, step = std::move(step)] {
                    if (!stop.stop_requested()) {
                        step();
                    }
                },
                Qt::QueuedConnection);
        };
        if (!job->stop.stop_requested()) {
            job->work(job->stop, post);
            post([this] { isSettled_ = true; });
        }
    }
}

} // namespace luxbench
