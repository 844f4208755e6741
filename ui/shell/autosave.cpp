#include "ui/shell/autosave.h"

#include "core/base/files.h"
#include "core/formats/luxbench/project_file.h"
#include "ui/widgets/labels.h"

#include <QDir>
#include <QElapsedTimer>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace luxbench {
namespace {

QDir recoveryFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

void removeCopy(const QString& stem)
{
    QFile::remove(stem + ".luxbench");
    QFile::remove(stem + ".ini");
}

QString stemOfCopy(const QFileInfo& file)
{
    return file.dir().filePath(file.completeBaseName());
}

constexpr int minPauseMs = 1000;
constexpr const char* recoveringKey = "recovering";

} // namespace

Autosave::Autosave(Document& document, std::function<QString()> savedPath)
    : document_(document), savedPath_(std::move(savedPath)),
      stem_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))), lock_(stem_ + ".lock"),
      job_(std::make_unique<Job>(nullptr))
{
    recoveryFolder().mkpath(".");
    lock_.tryLock();
    timer_.setSingleShot(true);
    timer_.setInterval(minPauseMs);
    connect(&timer_, &QTimer::timeout, this, &Autosave::write);
    connect(&recoveryTimer_, &QTimer::timeout, this, &Autosave::endRecoveryOnceAtRest);
    connect(&document, &Document::savedStateChanged, this, [this] {
        // Not restarted, so that a long drag cannot put it off.
        if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

Autosave::~Autosave()
{
    job_.reset(); // A write that is under way must end first.
    if (!document_.isModified() || document_.stored() == givenUp_) {
        removeCopy(stem_);
    }
}

void Autosave::write()
{
    const std::shared_ptr<const Scene> scene = document_.isModified() ? document_.stored() : nullptr;
    if (scene == written_) {
        return;
    }
    written_ = scene;
    job_->start([this, scene, stem = stem_, title = document_.source().title,
                 savedPath = savedPath_()](const std::stop_token&, const Job::Post& post) {
        if (scene == nullptr) {
            removeCopy(stem);
            return;
        }
        QSettings description(stem + ".ini", QSettings::IniFormat);
        description.setValue("title", title);
        description.setValue("savedPath", savedPath);
        description.sync();
        QElapsedTimer clock;
        clock.start();
        const Result<void> written =
            writeFileAtomically((stem + ".luxbench").toStdString(), writeProject(*scene));
        post([this, written, costMs = static_cast<int>(clock.elapsed())] {
            // However large the scene, writing takes a tenth of the time at most.
            timer_.setInterval(std::max(minPauseMs, 10 * costMs));
            report(written);
        });
    });
}

void Autosave::report(const Result<void>& written)
{
    if (!written && !hasFailed_) {
        document_.notify({tr("Autosave is not working, so save your work yourself."),
                          {translated(written.error().message())},
                          true});
    }
    hasFailed_ = !written;
}

QList<UnsavedWork> Autosave::findUnsavedWork()
{
    QList<UnsavedWork> found;
    for (const QFileInfo& file :
         recoveryFolder().entryInfoList({"*.lock", "*.luxbench"}, QDir::Files, QDir::Time)) {
        const QString stem = stemOfCopy(file);
        // Only its process's end makes a lock stale, never its age. Taking it also clears it away.
        QLockFile lock(stem + ".lock");
        lock.setStaleLockTime(0);
        if (lock.tryLock() && file.suffix() == "luxbench") {
            const QSettings description(stem + ".ini", QSettings::IniFormat);
            found.push_back({file.filePath(), description.value("title", tr("Untitled")).toString(),
                             description.value("savedPath").toString(), file.lastModified(),
                             description.value(recoveringKey).toBool()});
        }
    }
    return found;
}

void Autosave::beginRecovery(const UnsavedWork& work)
{
    QSettings(stemOfCopy(QFileInfo(work.file)) + ".ini", QSettings::IniFormat).setValue(recoveringKey, true);
}

void Autosave::endRecoveryOnceAtRest()
{
    if (document_.isSettled()) {
        recoveryTimer_.stop();
        if (QFile::exists(stem_ + ".ini")) {
            QSettings(stem_ + ".ini", QSettings::IniFormat).remove(recoveringKey);
        }
    }
}

void Autosave::takeOver(const UnsavedWork& work)
{
    job_ = std::make_unique<Job>(nullptr);
    const QString stem = stemOfCopy(QFileInfo(work.file));
    removeCopy(stem_);
    QFile::rename(stem + ".ini", stem_ + ".ini");
    QFile::rename(work.file, stem_ + ".luxbench");
    written_ = document_.stored();
    recoveryTimer_.start(2 * minPauseMs);
}

} // namespace luxbench
