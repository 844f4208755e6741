#include "ui/document/job.h"

#include "ui/document/failures.h"

#include <QEventLoop>
#include <QThreadPool>

#include <mutex>

namespace luxbench {
namespace {

QThreadPool& pool()
{
    // Heavy work spreads over the cores by itself. These threads only let a short job pass a long one.
    constexpr int threadCount = 6;
    static QThreadPool shared;
    shared.setMaxThreadCount(threadCount);
    return shared;
}

} // namespace

struct Job::Run {
    Work work;
    std::stop_source stop;
    std::mutex running; ///< Held while the work may touch the job or its owner.
    bool isOrphaned = false;
};

Job::Job(QObject* owner, Mode mode) : QObject(owner), mode_(mode) {}

Job::~Job()
{
    if (onPool_) {
        onPool_->stop.request_stop();
        const std::scoped_lock lock(onPool_->running);
        onPool_->isOrphaned = true;
    }
}

JobStarts& JobStarts::instance()
{
    static JobStarts starts;
    return starts;
}

void Job::showWhenSlow(const QString& activity, std::function<void()> onStopped)
{
    activity_ = activity;
    onStopped_ = std::move(onStopped);
}

void Job::stop()
{
    cancel();
    onStopped_();
}

void Job::start(Work work)
{
    if (isSettled() || mode_ != Mode::Queue) {
        busyClock_.start();
    }
    if (!activity_.isEmpty()) {
        Q_EMIT JobStarts::instance().started(this);
    }
    if (mode_ == Mode::Replace || (mode_ == Mode::Follow && hasPosted_)) {
        cancel();
    } else if (mode_ == Mode::Follow) {
        waiting_.clear();
    }
    waiting_.push_back(std::move(work));
    startWaiting();
}

void Job::cancel()
{
    waiting_.clear();
    if (const std::shared_ptr<Run> run = std::exchange(current_, nullptr)) {
        run->stop.request_stop();
    }
}

void Job::finish() const
{
    QEventLoop loop;
    connect(this, &Job::settled, &loop, &QEventLoop::quit);
    while (!isSettled()) {
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
}

void Job::startWaiting()
{
    if (onPool_ || waiting_.empty()) {
        return;
    }
    onPool_ = current_ = std::make_shared<Run>();
    current_->work = std::move(waiting_.front());
    waiting_.pop_front();
    hasPosted_ = false;
    pool().start(
        [this, run = current_] {
            const std::scoped_lock lock(run->running);
            if (!run->isOrphaned) {
                execute(run);
            }
        },
        mode_ == Mode::Replace ? 0 : 1);
}

/// On the pool.
void Job::execute(const std::shared_ptr<Run>& run)
{
    const std::stop_token stop = run->stop.get_token();
    const Post post = [this, stop](std::function<void()> step) {
        QMetaObject::invokeMethod(
            this,
            [this, stop, step = std::move(step)] {
                if (!stop.stop_requested()) {
                    takeStep(step);
                }
            },
            Qt::QueuedConnection);
    };
    const WorkMeter::Watch watch(meter_);
    const bool isSound = stop.stop_requested() || reportingFailure([&] { run->work(stop, post); });
    run->work = nullptr; // What it holds may be large, and is better freed here.
    QMetaObject::invokeMethod(this, [this, run, isSound] { end(run, !isSound); }, Qt::QueuedConnection);
}

void Job::takeStep(const std::function<void()>& step)
{
    const std::shared_ptr<Run> run = current_;
    hasPosted_ = true;
    reportingFailure(step);
    if (mode_ == Mode::Follow && !waiting_.empty() && current_ == run) {
        std::exchange(current_, nullptr)->stop.request_stop();
    }
}

void Job::end(const std::shared_ptr<Run>& run, bool hasFailed)
{
    const bool wasWanted = current_ == run;
    onPool_ = current_ = nullptr;
    startWaiting();
    if (hasFailed && wasWanted) {
        Q_EMIT failed();
    }
    if (isSettled()) {
        Q_EMIT settled();
    }
}

} // namespace luxbench
