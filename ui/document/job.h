#pragma once

#include "core/base/work_meter.h"

#include <QElapsedTimer>
#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <stop_token>

namespace luxbench {

/// Work off the window's thread. All jobs share one pool, and each runs one piece of work at a time.
class Job : public QObject {
    Q_OBJECT

public:
    /// Hands a step, such as showing a result, back to the window's thread.
    using Post = std::function<void(std::function<void()>)>;
    /// It must own what it reads: capture the document's snapshot, not the document.
    using Work = std::function<void(const std::stop_token&, const Post&)>;

    /// What new work does to the work that is running.
    enum class Mode {
        Replace, ///< Stops it, and drops what it still posts.
        Follow,  ///< The same, once it has posted a first result: otherwise a drag would never show anything.
        Queue,   ///< Waits for it. For work that must not be lost, such as saving.
    };

    /// The window counts as settled once every job below it is. Make the job its owner's last member.
    explicit Job(QObject* owner, Mode mode = Mode::Replace);
    /// Stops the work, and waits for what has begun.
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    void start(Work work);
    void cancel();
    /// Returns once it is settled. Meanwhile the window draws, and takes no input.
    void finish() const;
    [[nodiscard]] bool isSettled() const { return !current_ && waiting_.empty(); }

    /// Has the window say `activity` while work takes long. With `onStopped` it also offers to stop the work.
    void showWhenSlow(const QString& activity, std::function<void()> onStopped = {});
    [[nodiscard]] const QString& activity() const { return activity_; }
    [[nodiscard]] bool canBeStopped() const { return onStopped_ != nullptr; }
    /// Since the work was asked for; in a queue, the first.
    [[nodiscard]] qint64 busyMs() const { return isSettled() ? 0 : busyClock_.elapsed(); }
    std::optional<double> lookForLongStep() { return meter_.lookForLongStep(); }
    /// For the artist, of a job that can be stopped.
    void stop();

Q_SIGNALS:
    /// The work ended in an exception. The artist has been told; see failures.h.
    void failed();
    void settled();

private:
    struct Run;

    void startWaiting();
    void execute(const std::shared_ptr<Run>& run);
    void takeStep(const std::function<void()>& step);
    void end(const std::shared_ptr<Run>& run, bool hasFailed);

    Mode mode_;
    std::deque<Work> waiting_;
    std::shared_ptr<Run> onPool_;  ///< Perhaps stopped, but not yet over.
    std::shared_ptr<Run> current_; ///< The same, unless it was stopped.
    bool hasPosted_ = false;
    QString activity_;
    std::function<void()> onStopped_;
    QElapsedTimer busyClock_;
    WorkMeter meter_;
};

/// Tells of each job with an activity as it starts work.
class JobStarts : public QObject {
    Q_OBJECT

public:
    static JobStarts& instance();

Q_SIGNALS:
    void started(luxbench::Job* job);
};

} // namespace luxbench
