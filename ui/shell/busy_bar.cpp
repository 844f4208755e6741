#include "ui/shell/busy_bar.h"

#include "ui/document/document.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QProgressBar>

#include <algorithm>

namespace luxbench {

BusyBar::BusyBar(Document& document)
    : document_(document), motion_(new QProgressBar), activity_(makeLabel({}, Tone::Accent)),
      stop_(makeButton(tr("Stop")))
{
    setObjectName("busy");
    motion_->setAccessibleName(tr("Working"));
    motion_->setTextVisible(false);
    motion_->setFixedSize(70, 8);
    stop_->setFixedHeight(20); // So that the window's layout does not jump.
    stop_->setStyleSheet("padding: 0 10px; min-height: 0");
    setLayout(row({motion_, activity_, stop_}, 8, {8, 0, 8, 0}));
    hide();
    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &BusyBar::refresh);
    connect(&JobStarts::instance(), &JobStarts::started, this, &BusyBar::watch);
    connect(stop_, &QPushButton::clicked, this, &BusyBar::stop);
}

void BusyBar::watch(Job* job)
{
    jobs_.removeAll(job);
    jobs_ << job;
    if (!timer_.isActive()) {
        timer_.start();
    }
}

void BusyBar::refresh()
{
    constexpr qint64 secondMs = 1000;
    constexpr int wholeBar = 100;
    jobs_.removeIf([](const QPointer<Job>& job) { return job.isNull() || job->isSettled(); });
    const auto slow = std::ranges::find_if(jobs_, [](const Job* job) { return job->busyMs() >= secondMs; });
    shown_ = slow == jobs_.end() ? nullptr : *slow;
    if (!shown_.isNull()) {
        const std::optional<double> share = shown_->lookForLongStep();
        motion_->setRange(0, share ? wholeBar : 0);
        motion_->setValue(qRound(share.value_or(0.0) * wholeBar));
        activity_->setText(tr("%1: %2 s").arg(shown_->activity()).arg(shown_->busyMs() / secondMs));
        stop_->setVisible(shown_->canBeStopped());
    }
    setVisible(!shown_.isNull());
    if (jobs_.isEmpty()) {
        timer_.stop();
    }
}

/// One press stops all that is called the same, such as the map and its readings.
void BusyBar::stop()
{
    if (shown_.isNull() || shown_->isSettled()) {
        return;
    }
    const QString activity = shown_->activity();
    for (const QPointer<Job>& job : QList(jobs_)) {
        if (!job.isNull() && !job->isSettled() && job->activity() == activity) {
            job->stop();
        }
    }
    document_.notify({tr("Stopped: %1.").arg(activity),
                      {tr("What is shown may be rough or out of date until your next change.")}});
    refresh();
}

} // namespace luxbench
