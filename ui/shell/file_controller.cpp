#include "ui/shell/file_controller.h"

#include "core/base/files.h"
#include "core/formats/image/sky_file.h"
#include "core/project/reloading.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/edits/assuming.h"
#include "core/scene/edits/twin_lights.h"
#include "core/scene/edits/updating.h"
#include "ui/common/profile_actions.h"
#include "ui/common/text_encoding.h"
#include "ui/export/clipboard.h"
#include "ui/export/details_paste.h"
#include "ui/shell/autosave.h"
#include "ui/shell/level_session.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/number_field.h"

#include <QFile>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

#include <algorithm>
#include <iostream>

namespace luxbench {
namespace {

bool hasLocalLight(const Scene& scene)
{
    return std::ranges::any_of(scene.actors, &Actor::isLocalLight);
}

QStringList notesAboutText(const OpenedScene& opened)
{
    QStringList notes = notesAbout(opened);
    if (chosenEncoding().empty()) {
        return notes;
    }
    const QString asChosen =
        FileController::tr("The text is not Unicode, and was read as %1, as chosen in File > Text encoding.")
            .arg(toQString(chosenEncoding()));
    if (opened.found.dependsOnEncoding) {
        notes.prepend("DefaultEngine.ini: " + asChosen);
    }
    if (opened.dependsOnEncoding) {
        notes.prepend(asChosen);
    }
    return notes;
}

} // namespace

FileController::FileController(Document& document, QWidget& window)
    : document_(document), window_(window), session_(std::make_unique<LevelSession>(document, &window))
{
    const auto showTitle = [this] {
        window_.setWindowTitle(QString(document_.source().title).replace("[*]", "[*][*]") + "[*] – Luxbench");
        window_.setWindowModified(document_.isModified());
    };
    reader_.showWhenSlow(tr("Reading what was added"), [] {});
    recoverer_.showWhenSlow(tr("Recovering"), [] {});
    writer_.showWhenSlow(tr("Saving"), [this] {
        document_.notify({tr("Saving was stopped. Your work is not saved."), {}, true});
    });
    connect(&document, &Document::savedStateChanged, this, showTitle);
    connect(&document, &Document::sourceChanged, this, showTitle);
    connect(&document, &Document::changed, this, [this] {
        if (const ProjectSettings& now = document_.scene().project; now != shownSettings_) {
            shownSettings_ = now;
            preferences_.setLastUsed(now);
        }
    });
    connect(session_.get(), &LevelSession::failed, this, &FileController::refuseToOpen);
    connect(&document, &Document::engineRequested, this, &FileController::chooseEngine, Qt::QueuedConnection);
    connect(session_.get(), &LevelSession::openedEarly, this, &FileController::takeEarly);
    connect(session_.get(), &LevelSession::opened, this,
            [this](const OpenedScene& opened, const QString& path) {
                // The artist may have worked on while it was being read.
                if (document_.stored() == answeredFor_ || confirmDiscard()) {
                    takeOpened(opened, path);
                }
            });
}

FileController::~FileController() = default;

void FileController::adopt(Scene scene, const QString& title, const QString& projectPath)
{
    writer_.finish(); // Its end names the scene that it saved.
    exampleActors_.clear();
    openPath_.clear();
    encodedPath_.clear();
    document_.reset(std::move(scene));
    setFile(title, projectPath);
}

void FileController::setFile(const QString& title, const QString& projectPath)
{
    projectPath_ = projectPath;
    projectFile_ = {};
    projectFile_.add(projectPath.toStdString());
    SceneSource source = document_.source();
    source.title = title;
    document_.setSource(std::move(source));
}

void FileController::openExample()
{
    openExample(tr("Example gallery"), ":/examples/gallery.luxbench");
}

void FileController::openExample(const QString& title, const QString& resourcePath)
{
    QFile file(resourcePath);
    const std::string bytes = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
    Result<SceneFile> example = readScene(bytes, file.fileName().toStdString(), {});
    if (!example) {
        refuse(tr("The example is damaged."), example.error());
    } else if (confirmDiscard()) {
        session_->close();
        shownSettings_ = example->scene.project; // An example's settings are not the artist's choice.
        adopt(std::move(example->scene), title, {});
        exampleActors_ = document_.scene().actors;
    }
}

void FileController::startEmpty()
{
    if (confirmDiscard()) {
        session_->cancel();
        session_->leaveLevel();
        // Of a project that is closed, only the engine, the range and the unit carry over.
        const ProjectSettings& now = document_.scene().project;
        const ProjectSettings plain{
            .engine = now.engine, .hasExtendedRange = now.hasExtendedRange, .defaultUnit = now.defaultUnit};
        adopt({.project = preferences_.appliedTo(session_->project() ? now : plain)}, tr("Untitled"), {});
    }
}

void FileController::open(const QString& path, OpenRequest request)
{
    if (!request.encoding.empty()) {
        setChosenEncoding(request.encoding);
    }
    if (isProfileFile(path)) {
        putProfileOn(document_, document_.selection(), path);
        return;
    }
    request.assumed = document_.scene().project;
    answeredFor_ = document_.stored();
    session_->open(path, std::move(request));
}

void FileController::takeOpened(const OpenedScene& opened, const QString& path)
{
    const ProjectSettings& project = opened.scene.project;
    const bool isLevel = !opened.level.file.empty();
    QStringList notes = notesAboutText(opened);
    if (opened.format == SceneFormat::Level && !isLevel) {
        notes << tr(
            "Choose a level at the top, or paste from the editor: Blueprint lights will have their values.");
    } else if (opened.found.isIniAssumed && !opened.found.isEngineAssumed) {
        notes << tr("No DefaultEngine.ini was found for it, so check Extended range at the top.");
    } else if (opened.found.isIniAssumed) {
        notes
            << (project.hasExtendedRange
                    ? tr("The file does not name its engine. Assuming Unreal %1 with the extended range on; change that at the top.")
                    : tr("The file does not name its engine. Assuming Unreal %1 with the extended range off; change that at the top."))
                   .arg(toQString(project.engine->name));
    }
    const QFileInfo info(isLevel && path != "-" ? toQString(opened.level.file) : path);
    openFolder_ = info.absolutePath();
    saveFolder_ = opened.project || isLevel ? saveFolder_ : openFolder_;
    if (path != "-") {
        preferences_.addRecentFile(info.absoluteFilePath());
    }
    const bool isOurs =
        opened.format == SceneFormat::Project && extensionOf(path.toStdString()) == ".luxbench";
    Scene scene = opened.scene;
    if (isLevel) {
        rememberAsRead(scene);
    }
    adopt(std::move(scene), info.fileName(), isOurs ? info.absoluteFilePath() : QString());
    openPath_ = path != "-" ? info.absoluteFilePath() : QString();
    encodedPath_ = opened.dependsOnEncoding || opened.found.dependsOnEncoding ? openPath_ : QString();
    session_->follow(opened, info.fileName());
    if (!notes.isEmpty() || isLevel) {
        document_.notify(
            {tr("Opened %1: %2.")
                 .arg(info.fileName(), describeActors(document_.scene(), allIdsOf(document_.scene()))),
             notes, false, !allIdsOf(document_.scene()).empty()});
    }
    Q_EMIT openFinished();
}

void FileController::takeEarly(const OpenedScene& opened)
{
    // Work that was done meanwhile is asked about once, when all is in.
    if (document_.stored() != answeredFor_) {
        return;
    }
    const QString title = QFileInfo(toQString(opened.level.file)).fileName();
    Scene scene = opened.scene;
    rememberAsRead(scene);
    adopt(std::move(scene), title, {});
    answeredFor_ = document_.stored();
    session_->followEarly(opened, title);
}

void FileController::refuseToOpen(const Error& error)
{
    refuse(tr("Could not open the file. The scene is unchanged."), error);
    Q_EMIT openFailed(error);
}

void FileController::receive(const QMimeData& data, const QString& sourceName)
{
    finishTyping();
    const QList<QUrl> urls = data.urls();
    if (urls.isEmpty() || !urls.front().isLocalFile()) {
        if (!pasteDetailsCopy(document_, data.text())) {
            readAndMerge(
                [text = data.text(), sourceName](const OpenRequest& request) {
                    return openSceneBytes(text.toStdString(), sourceName.toStdString(), request);
                },
                sourceName);
        }
        return;
    }
    for (const QUrl& url : urls) {
        const QString path = url.toLocalFile();
        const std::string extension = extensionOf(path.toStdString());
        const bool isWholeScene =
            extension == ".luxbench" || extension == ".uproject" || extension == ".umap";
        if (isSkyPicturePath(path.toStdString())) {
            readSky(path);
        } else if (!isWholeScene && !isProfileFile(path)) {
            readAndMerge(
                [path](const OpenRequest& request) { return openScene(path.toStdString(), request); },
                url.fileName());
        } else if (!isWholeScene || confirmDiscard()) {
            open(path);
        }
    }
}

void FileController::readSky(const QString& path)
{
    reader_.start([this, path](const std::stop_token&, const Job::Post& post) {
        post([this, picture = loadSkyPicture(path.toStdString())] {
            if (!picture) {
                refuse(tr("Nothing was added. The scene is unchanged."), picture.error());
                return;
            }
            document_.edit(tr("Sky picture"), [&picture](Scene& scene, ActorIds& selection) {
                selection = {putSkyPicture(scene, Shared(*picture))};
            });
            document_.notify({tr("The sky light now shows %1.").arg(toQString(picture->name())),
                              {tr("In Unreal, import that file and make it the sky light's Cubemap.")}});
        });
    });
}

void FileController::readAndMerge(std::function<Result<OpenedScene>(const OpenRequest&)> read,
                                  const QString& sourceName)
{
    const OpenRequest request{.assumed = document_.scene().project,
                              .project = session_->project(),
                              .keepsAssumed = true,
                              .usesBackdrop = true,
                              .engineFolder = session_->engineFolder(),
                              .encoding = chosenEncoding()};
    reader_.start(
        [this, read = std::move(read), request, sourceName](const std::stop_token&, const Job::Post& post) {
            post([this, sourceName, loaded = std::make_shared<const Result<OpenedScene>>(read(request))] {
                merge(*loaded, sourceName);
            });
        });
}

void FileController::merge(const Result<OpenedScene>& loaded, const QString& sourceName)
{
    if (!loaded) {
        refuse(tr("Nothing was added. The scene is unchanged."), loaded.error());
        return;
    }
    QStringList notes = notesAboutText(*loaded);
    if (allIdsOf(loaded->scene).empty()) {
        document_.notify(
            {tr("Nothing was added: there is no light, volume, camera or known mesh in %1.").arg(sourceName),
             notes, true});
        return;
    }
    writer_.finish();
    // Nobody wants their own lights mixed into an example that they never touched.
    const bool replacesExample = showsExample();
    Scene incoming = loaded->scene;
    if (loaded->format == SceneFormat::Gltf && !replacesExample) {
        notes = translated(leaveOutTwinLights(incoming, document_.scene())) + notes;
    }
    if (allIdsOf(incoming).empty()) {
        document_.notify({tr("Nothing was added: the scene has all that is in %1.").arg(sourceName), notes});
        return;
    }
    const std::size_t alreadyHere = replacesExample ? 0 : findAlreadyHere(document_.scene(), incoming).size();
    const std::optional<bool> updates = alreadyHere > 0 ? askToUpdate(alreadyHere) : false;
    if (!updates) {
        return;
    }
    ActorIds updated;
    ActorIds added;
    document_.edit(tr("Paste"), [&](Scene& scene, ActorIds& selection) {
        updated = *updates ? updateFrom(scene, incoming) : ActorIds();
        if (replacesExample) {
            scene.actors.clear();
        }
        if (!hasLocalLight(scene)) {
            scene.workPlane = loaded->scene.workPlane;
        }
        const bool wasEmpty = allIdsOf(scene).empty();
        added = addScene(scene, std::move(incoming));
        // To select an instance makes an actor of it, which is too much for a whole level.
        constexpr std::size_t maxSelected = 5000;
        selection = wasEmpty || added.size() > maxSelected ? mostTelling(scene.actors, scene.project) : added;
        selection.insert(selection.end(), updated.begin(), updated.end());
    });
    if (replacesExample) {
        setFile(tr("Untitled"), {});
    }
    document_.requestFraming();
    QStringList done;
    if (!updated.empty()) {
        done << tr("Updated %1.").arg(describeActors(document_.scene(), updated));
    }
    if (!added.empty()) {
        done << (replacesExample ? tr("Added %1, in place of the example.") : tr("Added %1."))
                    .arg(describeActors(document_.scene(), added));
    }
    document_.notify({done.join(' '), notes});
}

void FileController::refuse(const QString& headline, const Error& error)
{
    document_.notify({headline, {translated(error.message())}, true});
}

} // namespace luxbench
