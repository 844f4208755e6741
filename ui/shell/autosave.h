#pragma once

#include "ui/document/document.h"
#include "ui/document/job.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace luxbench {

/// What a window left unsaved when its process ended without being closed.
struct UnsavedWork {
    QString file; ///< A project file.
    QString title;
    QString savedPath; ///< Where the scene was last saved; empty if it never was.
    QDateTime time;
    bool hasEndedAStart = false; ///< A window began to recover it, and did not live to show it.
};

/// Keeps a copy of unsaved work in the user's data folder, a second behind the last edit.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `savedPath` tells where the scene was last saved.
    Autosave(Document& document, std::function<QString()> savedPath);
    /// The copy stays unless the work was saved or given up.
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// The artist chose to discard the scene as it is now.
    void giveUp() { givenUp_ = document_.stored(); }

    /// The newest first. The copies of windows that are still open are not among them.
    static QList<UnsavedWork> findUnsavedWork();
    /// Marks it until the window that takes it over has come to rest, so that a crash is known next time.
    static void beginRecovery(const UnsavedWork& work);
    /// Makes it this window's own copy, once the document shows it.
    void takeOver(const UnsavedWork& work);

private:
    void write();
    void endRecoveryOnceAtRest();
    void report(const Result<void>& written);

    Document& document_;
    std::function<QString()> savedPath_;
    QString stem_; ///< Of the copy, its description and its lock.
    QLockFile lock_;
    std::shared_ptr<const Scene> written_;
    std::shared_ptr<const Scene> givenUp_;
    bool hasFailed_ = false;
    QTimer timer_;
    QTimer recoveryTimer_;
    std::unique_ptr<Job> job_;
};

} // namespace luxbench
