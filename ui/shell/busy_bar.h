#pragma once

#include "ui/document/job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace luxbench {

class Document;

/// Says what the window has been working at for over a second, with a button to stop it. Otherwise hidden.
class BusyBar : public QWidget {
    Q_OBJECT

public:
    explicit BusyBar(Document& document);

private:
    void watch(Job* job);
    void refresh();
    void stop();

    Document& document_;
    QProgressBar* motion_;
    QLabel* activity_;
    QPushButton* stop_;
    QList<QPointer<Job>> jobs_; ///< Those at work, the oldest first.
    QPointer<Job> shown_;
    QTimer timer_;
};

} // namespace luxbench
