#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace luxbench {

/// Runs work off the window's thread. Starting anew stops the last work, and drops what it still posts.
class BackgroundTask : public QObject {
    Q_OBJECT

public:
    /// Hands a step, such as showing a result, back to the window's thread.
    using Post = std::function<void(std::function<void()>)>;
    /// It must own what it reads: capture the document's snapshot, not the document.
    using Work = std::function<void(const std::stop_token&, const Post&)>;

    /// The window counts as settled once every task below it is. Make the task its owner's last member.
    explicit BackgroundTask(QObject* owner);
    ~BackgroundTask() override;
    Q_DISABLE_COPY_MOVE(BackgroundTask)

    void start(Work work);
    void cancel();
    [[nodiscard]] bool isSettled() const { return isSettled_; }

private:
    struct Job {
        Work work;
        std::stop_token stop;
    };

    void serve(const std::stop_token& quit);

    bool isSettled_ = true;
    std::stop_source stop_;
    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Job> waiting_;
    std::jthread worker_; // Last, so that it is joined before the rest goes.
};

} // namespace luxbench
