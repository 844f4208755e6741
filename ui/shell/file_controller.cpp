#include "ui/shell/file_controller.h"

#include "core/base/files.h"
#include "core/scene/light_notes.h"
#include "ui/export/clipboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QFile>
#include <QFileDialog>
#include <QMessageBox>
#include <QMimeData>

#include <algorithm>
#include <iostream>

namespace luxbench {
namespace {

QStringList notesAbout(const SceneFile& file)
{
    return translated(summariseNotes(file.scene.actors, file.scene.engine())) + translated(file.notes);
}

bool hasLocalLight(const Scene& scene)
{
    return std::ranges::any_of(scene.actors, &Actor::isLocalLight);
}

} // namespace

FileController::FileController(Document& document, QWidget& window) : document_(document), window_(window)
{
    connect(&document, &Document::savedStateChanged, this, [this] {
        window_.setWindowTitle(QString(title_).replace("[*]", "[*][*]") + "[*] – Luxbench");
        window_.setWindowModified(document_.isModified());
    });
}

void FileController::adopt(Scene scene, const QString& title, const QString& projectPath)
{
    title_ = title;
    projectPath_ = projectPath;
    exampleActors_.clear();
    document_.reset(std::move(scene));
}

void FileController::openExample()
{
    QFile file(":/examples/gallery.luxbench");
    const std::string bytes = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    Result<SceneFile> example = readScene(bytes, file.fileName().toStdString(), {});
    if (!example) {
        refuse(tr("The example is damaged."), example.error());
    } else if (confirmDiscard()) {
        adopt(std::move(example->scene), tr("Example gallery"), {});
        exampleActors_ = document_.scene().actors;
    }
}

void FileController::startEmpty()
{
    if (confirmDiscard()) {
        adopt({.project = document_.scene().project}, tr("Untitled"), {});
    }
}

void FileController::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open"), folder_, tr("Scenes (*.luxbench *.t3d *.T3D *.txt);;All files (*)"));
    if (!path.isEmpty() && confirmDiscard()) {
        std::ignore = open(path); // It has told the artist.
    }
}

Result<void> FileController::open(const QString& path)
{
    const ProjectSettings project = document_.scene().project;
    Result<SceneFile> file = path != "-" ? loadScene(path.toStdString(), project)
                                         : readBytes(std::cin).and_then([&](const std::string& bytes) {
                                               return readScene(bytes, "standard input", project);
                                           });
    if (!file) {
        refuse(tr("Could not open the file. The scene is unchanged."), file.error());
        return failure(file);
    }
    const bool isProject = file->format == SceneFormat::Project;
    QStringList notes = notesAbout(*file);
    if (!isProject) {
        notes
            << tr("T3D does not name its engine. Assuming Unreal %1 with the extended range %2; change that at the top.")
                   .arg(toQString(project.engine->name), project.hasExtendedRange ? tr("on") : tr("off"));
    }
    const QFileInfo info(path);
    folder_ = info.absolutePath();
    adopt(std::move(file->scene), info.fileName(),
          isProject && extensionOf(path.toStdString()) == ".luxbench" ? info.absoluteFilePath() : QString());
    if (!notes.isEmpty()) {
        document_.notify(
            {tr("Opened %1: %2.")
                 .arg(info.fileName(), describeActors(document_.scene(), document_.scene().ids())),
             notes});
    }
    return {};
}

void FileController::receive(const QMimeData& data, const QString& sourceName)
{
    finishTyping();
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty() || !urls.front().isLocalFile()) {
        merge(readScene(data.text().toStdString(), sourceName.toStdString(), document_.scene().project),
              sourceName);
        return;
    }
    for (const QUrl& url : urls) {
        const QString path = url.toLocalFile();
        if (extensionOf(path.toStdString()) != ".luxbench") {
            merge(loadScene(path.toStdString(), document_.scene().project), url.fileName());
        } else if (confirmDiscard()) {
            std::ignore = open(path);
        }
    }
}

void FileController::merge(const Result<SceneFile>& loaded, const QString& sourceName)
{
    if (!loaded) {
        refuse(tr("Nothing was added. The scene is unchanged."), loaded.error());
        return;
    }
    if (loaded->scene.actors.empty()) {
        document_.notify(
            {tr("Nothing was added: there is no light or post-process volume in %1.").arg(sourceName),
             notesAbout(*loaded), true});
        return;
    }
    // Nobody wants their own lights mixed into an example that they never touched.
    const bool replacesExample = !exampleActors_.empty() && document_.scene().actors == exampleActors_;
    ActorIds added;
    document_.edit(tr("Paste"), [&](Scene& scene, ActorIds& selection) {
        if (replacesExample) {
            scene.actors.clear();
        }
        if (!hasLocalLight(scene)) {
            scene.workPlane = loaded->scene.workPlane;
        }
        for (const Actor& actor : loaded->scene.actors) {
            added.push_back(scene.add(actor));
        }
        selection = added.size() == scene.actors.size() ? mostTelling(scene.actors, scene.project) : added;
    });
    if (replacesExample) {
        title_ = tr("Untitled");
        Q_EMIT document_.savedStateChanged();
    }
    document_.requestFraming();
    document_.notify({(replacesExample ? tr("Added %1, in place of the example.") : tr("Added %1."))
                          .arg(describeActors(document_.scene(), added)),
                      notesAbout(*loaded)});
}

QString FileController::askForPath(const QString& caption, const QString& filter, const QString& suffix)
{
    QFileDialog dialog(&window_, caption, folder_, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(title_).completeBaseName() + "." + suffix);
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
    folder_ = info.absolutePath();
    if (extensionOf(path.toStdString()) == ".luxbench") {
        title_ = info.fileName();
        projectPath_ = path;
        exampleActors_.clear();
        document_.markSaved();
    }
    document_.notify({tr("Saved %1.").arg(info.fileName()), translated(*notes)});
    return true;
}

bool FileController::save()
{
    return projectPath_.isEmpty() ? saveAs() : write(projectPath_);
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
        return true;
    }
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"),
                         tr("Save the changes to %1?").arg(title_),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileController::refuse(const QString& headline, const Error& error)
{
    document_.notify({headline, {translated(error.message())}, true});
}

} // namespace luxbench
