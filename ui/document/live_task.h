#pragma once

#include "ui/document/background_task.h"

namespace luxbench {

/// Background work that follows a drag. The newest work wins, but only once the running work has posted its
/// first result: were it stopped at each move of the mouse, nothing would ever be shown.
class LiveTask {
public:
    /// Make it its owner's last member.
    explicit LiveTask(QObject* owner) : task_(owner) {}

    void start(BackgroundTask::Work work);
    void cancel();

private:
    void startWaiting();

    bool awaitsFirstResult_ = false;
    BackgroundTask::Work waiting_;
    BackgroundTask task_;
};

} // namespace luxbench
