#include "ui/shell/level_session.h"

#include "core/advice/readouts/light_notes.h"
#include "core/base/files.h"
#include "core/project/reloading.h"
#include "core/scene/backdrop/lifting.h"
#include "ui/common/text_encoding.h"
#include "ui/export/clipboard.h"
#include "ui/widgets/labels.h"

#include <QElapsedTimer>
#include <QGuiApplication>

#include <iostream>
#include <utility>

namespace luxbench {
namespace {

constexpr int leastPollMs = 700;

} // namespace

QStringList notesAbout(const SceneFile& file)
{
    return translated(summariseSceneNotes(file.scene)) + translated(file.notes);
}

LevelSession::LevelSession(Document& document, QObject* owner) : QObject(owner), document_(document)
{
    pollTimer_.setSingleShot(true);
    connect(&pollTimer_, &QTimer::timeout, this, &LevelSession::lookForChanges);
    patience_.setSingleShot(true);
    connect(&patience_, &QTimer::timeout, this, &LevelSession::changed);
    earlyTimer_.setSingleShot(true);
    connect(&loader_, &Job::failed, this, &LevelSession::cancel);
}

void LevelSession::open(const QString& path, OpenRequest request)
{
    const auto adjust = request.adjust;
    engineFolder_ = request.engineFolder.empty() ? engineFolder_ : request.engineFolder;
    constexpr int blinkMs = 300;
    isUnrealFile(path.toStdString()) ? patience_.stop() : patience_.start(blinkMs);
    load(
        std::move(request),
        [this, file = path.toStdString()](const OpenRequest& asked, const Job::Post& post) {
            if (file == "-") {
                return readBytes(std::cin).and_then([&](std::string bytes) {
                    return openSceneBytes(std::move(bytes), "standard input", asked);
                });
            }
            return extensionOf(file) == ".uproject" ? readProject(file, asked, post) : openScene(file, asked);
        },
        [this, path, adjust](const OpenedScene& scene) {
            adjust_ = adjust;
            if (isEarlyShown_ && document_.isModified()) {
                takeAgain(scene);
            } else {
                Q_EMIT opened(scene, path);
            }
        },
        [this, path](const OpenedScene& scene) { Q_EMIT openedEarly(scene, path); });
}

/// On the worker's thread, so it touches the session only through `post`.
Result<OpenedScene> LevelSession::readProject(const std::string& path, OpenRequest request,
                                              const Job::Post& post)
{
    const Result<UnrealProject> project = openUnrealProject(path);
    if (!project) {
        return failure(project);
    }
    const std::vector<Level> levels = levelsOf(*project);
    // Even if the first level is cancelled or damaged, another can then be chosen.
    post([this, project = *project, levels] {
        project_ = project;
        levels_ = levels;
        settings_.reset();
        leaveLevel();
    });
    request.project = *project;
    const Result<Level> level = findLevelIn(*project, levels, request.level, request.encoding);
    if (!level) {
        return request.level.empty() ? openEmptyScene(request) : failure(level);
    }
    return openScene(level->file, request);
}

void LevelSession::openLevel(const Level& level)
{
    open(toQString(level.file),
         {.assumed = document_.scene().project, .project = project_, .adjust = adjust_});
}

void LevelSession::load(OpenRequest request, Reader read, Take take, Take takeEarly)
{
    request.engineFolder = engineFolder_;
    request.encoding = chosenEncoding();
    earlyTimer_.stop();
    isEarlyShown_ = false;
    isLoading_ = true;
    Q_EMIT changed();
    Q_EMIT progressed(0, 0);
    loader_.start([this, request = std::move(request), read = std::move(read), take = std::move(take),
                   takeEarly = std::move(takeEarly)](const std::stop_token& stop, const Job::Post& post) {
        constexpr std::size_t filesPerStep = 16;
        OpenRequest followed = request;
        followed.usesBackdrop = true;
        followed.progress = [&](std::size_t done, std::size_t total) {
            if (done % filesPerStep == 0) {
                post([this, done, total] {
                    Q_EMIT progressed(static_cast<int>(done), static_cast<int>(total));
                });
            }
            return !stop.stop_requested();
        };
        if (takeEarly) {
            followed.showEarly = [&](OpenedScene scene) {
                post([this, takeEarly, early = std::make_shared<const OpenedScene>(std::move(scene))] {
                    offerEarly(early, takeEarly);
                });
            };
        }
        post([this, take, result = std::make_shared<const Result<OpenedScene>>(read(followed, post))] {
            isLoading_ = false;
            earlyTimer_.stop();
            if (*result) {
                take(**result);
            } else {
                Q_EMIT failed(result->error());
            }
            Q_EMIT changed();
        });
    });
}

void LevelSession::offerEarly(const std::shared_ptr<const OpenedScene>& early, const Take& take)
{
    // Most levels are whole in a moment, and would only flicker.
    constexpr int momentMs = 400;
    earlyTimer_.disconnect(this);
    connect(&earlyTimer_, &QTimer::timeout, this, [early, take] { take(*early); }, Qt::SingleShotConnection);
    earlyTimer_.start(momentMs);
}

void LevelSession::cancel()
{
    earlyTimer_.stop();
    loader_.cancel();
    isLoading_ = false;
    Q_EMIT changed();
}

void LevelSession::reload()
{
    const Shared<LevelFacts>& facts = document_.scene().level;
    reloadWith(facts ? choicesIn(facts->layers) : LayerChoices());
}

void LevelSession::reloadWith(LayerChoices layers)
{
    if (level_.file.empty()) {
        return;
    }
    load(
        {.assumed = document_.scene().project, .adjust = adjust_, .layers = std::move(layers)},
        [file = level_.file, projectFile = project_ ? project_->file : ""](OpenRequest request,
                                                                           const Job::Post&) {
            if (projectFile.empty()) {
                return openScene(file, request);
            }
            return openUnrealProject(projectFile).and_then([&](const UnrealProject& project) {
                request.project = project;
                return openScene(file, request);
            });
        },
        [this](const OpenedScene& fresh) { takeAgain(fresh); });
}

void LevelSession::takeAgain(const OpenedScene& fresh)
{
    // A drag works from the scene at its start, and would undo the reload.
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        isReloadDue_ = true;
        return;
    }
    const bool wasUntouched = !document_.isModified() && isAsRead(*document_.stored());
    Reloaded reloaded = mergeReloaded(*document_.stored(), fresh.scene);
    document_.edit(tr("Reload"), [&reloaded](Scene& scene) { scene = std::move(reloaded.scene); });
    if (wasUntouched) {
        document_.markSaved(document_.stored());
    }
    QStringList news = notesAbout(fresh);
    news.removeIf([this](const QString& note) { return notes_.contains(note); });
    remember(fresh);
    conflicts_ = std::move(reloaded.conflicts);
    if (!conflicts_.isEmpty()) {
        news.prepend(tr(
            "Some values were changed both here and in the editor. Yours stay: see Conflicts, at the top."));
    }
    document_.notify(
        {tr("Reloaded %1: %2.")
             .arg(toQString(shortNameOf(level_.file)), describeActors(fresh.scene, allIdsOf(fresh.scene))),
         news, false, conflicts_.isEmpty()});
}

void LevelSession::forgetConflicts()
{
    conflicts_ = {};
    Q_EMIT changed();
}

void LevelSession::follow(const OpenedScene& opened, const QString& title)
{
    cancel();
    if (!opened.project || !project_ || opened.project->folder != project_->folder) {
        levels_.clear();
    }
    remember(opened);
    announce(title);
}

void LevelSession::followEarly(const OpenedScene& opened, const QString& title)
{
    isEarlyShown_ = true;
    remember(opened);
    pollTimer_.stop();
    announce(title);
}

void LevelSession::remember(const OpenedScene& opened)
{
    geometry_ = opened.geometry;
    project_ = opened.project;
    level_ = opened.level;
    settings_ = opened.found.settings;
    conflicts_ = {};
    isReloadDue_ = false;
    notes_ = notesAbout(opened);
    lastSeen_ = watched_ = opened.watched;
    isStale_ = false;
    poller_.cancel();
    pollTimer_.start(leastPollMs);
    listLevels();
}

void LevelSession::listLevels()
{
    lister_.cancel();
    if (project_) {
        lister_.start([this, project = *project_](const std::stop_token&, const Job::Post& post) {
            post([this, levels = levelsOf(project)] {
                levels_ = levels;
                Q_EMIT changed();
            });
        });
    }
}

void LevelSession::leaveLevel()
{
    level_ = {};
    conflicts_ = {};
    isStale_ = false;
    announce(document_.source().title);
}

void LevelSession::close()
{
    adjust_ = {};
    follow({}, document_.source().title);
}

void LevelSession::announce(const QString& title)
{
    document_.setSource({title, project_ ? project_->file : "", level_.package});
    Q_EMIT changed();
}

std::optional<SourcedSettings> LevelSession::settings() const
{
    std::optional<SourcedSettings> now = settings_;
    if (now) {
        now->change(document_.scene().project, translatable("LevelSession", "set here"));
    }
    return now;
}

void LevelSession::lookForChanges()
{
    if (level_.file.empty()) {
        return;
    }
    poller_.start([this, watched = watched_](const std::stop_token&, const Job::Post& post) {
        QElapsedTimer clock;
        clock.start();
        WatchedFiles now = watched.now();
        // However large the level, looking takes a twentieth of the time at most.
        post([this, now = std::move(now), pauseMs = static_cast<int>(20 * clock.elapsed())] {
            pollTimer_.start(std::max(leastPollMs, pauseMs));
            noticeFiles(now);
        });
    });
}

void LevelSession::noticeFiles(WatchedFiles now)
{
    // The editor saves a level file by file, so wait until two looks agree.
    const bool isSteady = now == lastSeen_;
    lastSeen_ = std::move(now);
    if (!isSteady || (lastSeen_ == watched_ && !isReloadDue_) || isLoading_ || level_.file.empty()) {
        return;
    }
    watched_ = lastSeen_;
    isStale_ = true;
    if (std::exchange(isReloadDue_, false) || reloadsOnChange_) {
        reload();
    }
    Q_EMIT changed();
}

} // namespace luxbench
