#include "core/base/files.h"
#include "ui/shell/autosave.h"
#include "ui/shell/file_controller.h"
#include "ui/shell/level_session.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QFileDialog>
#include <QMessageBox>

// The half of FileController that keeps work from being lost.
namespace luxbench {

QString FileController::askForPath(const QString& caption, const QString& filter, const QString& suffix)
{
    QFileDialog dialog(&window_, caption, saveFolder_, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(document_.source().title).completeBaseName() + "." + suffix);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = dialog.selectedFiles().front();
    const bool hasSuffix = path.endsWith("." + suffix, Qt::CaseInsensitive);
    // "Level 1.2" needs the suffix too, but the dialog did not ask about replacing that other name.
    if (!hasSuffix && QFile::exists(path + "." + suffix)) {
        document_.notify({tr("Nothing was written: %1 exists. Choose it by its full name to replace it.")
                              .arg(path + "." + suffix),
                          {},
                          true});
        return {};
    }
    return hasSuffix ? path : path + "." + suffix;
}

bool FileController::write(const QString& path)
{
    finishTyping();
    const Result<Messages> notes = saveScene(document_.scene(), path.toStdString());
    if (!notes) {
        refuse(tr("Could not save. Any older file is untouched."), notes.error());
        return false;
    }
    const QFileInfo info(path);
    saveFolder_ = openFolder_ = info.absolutePath();
    if (extensionOf(path.toStdString()) == ".luxbench") {
        setFile(info.fileName(), path);
        preferences_.addRecentFile(info.absoluteFilePath());
        exampleActors_.clear();
        document_.markSaved();
    }
    document_.notify({tr("Saved %1.").arg(info.fileName()), translated(*notes)});
    return true;
}

bool FileController::save()
{
    if (projectPath_.isEmpty()) {
        return saveAs();
    }
    if (QFile::exists(projectPath_) && projectFile_.now() != projectFile_) {
        document_.notify(
            {tr("Not saved: something else has changed %1 since it was opened.")
                 .arg(QFileInfo(projectPath_).fileName()),
             {tr("That file is untouched. Use Save as, under a new name to keep both, or under the same one to replace it.")},
             true});
        return false;
    }
    return write(projectPath_);
}

bool FileController::saveAs()
{
    const QString path = askForPath(tr("Save project"), tr("Luxbench projects (*.luxbench)"), "luxbench");
    return !path.isEmpty() && write(path);
}

void FileController::exportT3d()
{
    if (const QString path = askForPath(tr("Export T3D"), tr("Unreal text (*.t3d)"), "t3d");
        !path.isEmpty()) {
        write(path);
    }
}

bool FileController::confirmDiscard()
{
    finishTyping();
    if (!document_.isModified()) {
        answeredFor_ = document_.snapshot();
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"),
                         tr("Save the changes to %1?").arg(document_.source().title),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save())) {
        return false;
    }
    answeredFor_ = document_.snapshot();
    if (autosave_) {
        autosave_->giveUp();
    }
    return true;
}

void FileController::remember()
{
    preferences_.load();
    autosave_ = std::make_unique<Autosave>(document_, [this] { return projectPath_; });
    // The first paste lands in the example, and must be read under the artist's own settings.
    if (!document_.isModified() && !exampleActors_.empty()) {
        Scene scene = document_.scene();
        shownSettings_ = scene.project = preferences_.appliedTo(scene.project);
        document_.reset(std::move(scene));
    }
}

void FileController::offerUnsavedWork(bool mayReplaceScene)
{
    const QList<UnsavedWork> found = autosave_ ? Autosave::findUnsavedWork() : QList<UnsavedWork>();
    if (!found.isEmpty() && mayReplaceScene) {
        recover(found.front());
    } else if (!found.isEmpty()) {
        document_.notify({tr("Luxbench ended last time with unsaved work on %1.").arg(found.front().title),
                          {tr("It is in the File menu, under Open recent.")}});
    }
}

void FileController::recover(const UnsavedWork& work)
{
    const Result<SceneFile> copy = loadScene(work.file.toStdString(), {});
    if (!copy) {
        refuse(tr("Could not recover the unsaved work on %1.").arg(work.title), copy.error());
        return;
    }
    // Save goes back to its file, unless that has been written since.
    const Result<SceneFile> saved = loadScene(work.savedPath.toStdString(), {});
    const bool hasFile = saved && QFileInfo(work.savedPath).lastModified() <= work.time;
    session_->close();
    adopt(hasFile ? saved->scene : Scene{.project = copy->scene.project}, work.title,
          hasFile ? work.savedPath : QString());
    document_.edit(tr("Recover"), [&copy](Scene& scene, ActorIds& selection) {
        scene = copy->scene;
        selection = mostTelling(scene.actors, scene.project);
    });
    autosave_->takeOver(work);
    document_.requestFraming();
    document_.notify({tr("Recovered the unsaved work on %1.").arg(work.title),
                      {tr("It is as it was on %1, and is not saved yet.")
                           .arg(QLocale().toString(work.time, QLocale::ShortFormat))}});
}

} // namespace luxbench
