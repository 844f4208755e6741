#pragma once

#include "core/project/open_scene.h"
#include "core/scene/change_set.h"
#include "ui/document/document.h"
#include "ui/document/job.h"

#include <QTimer>

namespace luxbench {

/// The Unreal project and level that are open. It reads them off the window's thread, and again when they
/// change.
class LevelSession : public QObject {
    Q_OBJECT

public:
    LevelSession(Document& document, QObject* owner);

    /// Any scene; "-" is standard input. Ends in `opened` or `failed`, unless it is cancelled.
    void open(const QString& path, OpenRequest request);
    void openLevel(const Level& level);
    /// As one undo step, which keeps what was added or changed here.
    void reload();
    void reloadWith(LayerChoices layers);
    void cancel();
    /// For all that is read from now on. Empty to look in the usual places.
    void setEngineFolder(std::string folder) { engineFolder_ = std::move(folder); }
    [[nodiscard]] const std::string& engineFolder() const { return engineFolder_; }

    /// The document now shows this. Its project, if it has one, is the open one.
    void follow(const OpenedScene& opened, const QString& title);
    /// The same for what `openedEarly` gave, while its meshes are still being read.
    void followEarly(const OpenedScene& opened, const QString& title);
    /// The project stays open, for its Blueprints.
    void leaveLevel();
    void close();

    void setReloadsOnChange(bool isOn) { reloadsOnChange_ = isOn; }
    [[nodiscard]] bool reloadsOnChange() const { return reloadsOnChange_; }

    [[nodiscard]] const std::optional<UnrealProject>& project() const { return project_; }
    [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
    /// Its file is empty while no level is open.
    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] bool isLoading() const { return isLoading_; }
    /// False at first for a file that is no Unreal package, since most are read in a blink.
    [[nodiscard]] bool showsLoading() const { return isLoading_ && !patience_.isActive(); }
    /// Where the last reload kept the artist's value over the editor's: from the one to the other.
    [[nodiscard]] const ChangeSet& conflicts() const { return conflicts_; }
    void forgetConflicts();
    /// Whether the level's files have changed since they were read.
    [[nodiscard]] bool isStale() const { return isStale_; }
    /// The scene's settings as they are now, and where each came from. Empty until some have been read.
    [[nodiscard]] std::optional<SourcedSettings> settings() const;

Q_SIGNALS:
    void changed();
    void progressed(int done, int total);
    void opened(const luxbench::OpenedScene& scene, const QString& path);
    /// A slow level's lights, before its meshes are in.
    void openedEarly(const luxbench::OpenedScene& scene, const QString& path);
    void failed(const luxbench::Error& error);

private:
    using Reader = std::function<Result<OpenedScene>(const OpenRequest&, const Job::Post&)>;

    using Take = std::function<void(const OpenedScene&)>;

    void load(OpenRequest request, Reader read, Take take, Take takeEarly = {});
    void offerEarly(const std::shared_ptr<const OpenedScene>& early, const Take& take);
    Result<OpenedScene> readProject(const std::string& path, OpenRequest request, const Job::Post& post);
    void takeAgain(const OpenedScene& fresh);
    void remember(const OpenedScene& opened);
    void listLevels();
    void lookForChanges();
    void noticeFiles(WatchedFiles now);
    void announce(const QString& title);

    Document& document_;
    std::optional<UnrealProject> project_;
    std::vector<Level> levels_;
    Level level_;
    std::function<ProjectSettings(ProjectSettings)> adjust_;
    std::optional<SourcedSettings> settings_;
    ChangeSet conflicts_;
    QStringList notes_;
    WatchedFiles watched_;
    WatchedFiles lastSeen_;
    std::string engineFolder_;
    std::shared_ptr<const SceneGeometry> geometry_; ///< So that the first solve need not build it again.
    bool isEarlyShown_ = false;
    bool isLoading_ = false;
    bool isStale_ = false;
    bool isReloadDue_ = false; ///< It was put off.
    bool reloadsOnChange_ = true;
    QTimer pollTimer_;
    QTimer patience_;
    QTimer earlyTimer_;
    Job poller_{nullptr}; // It never ends, so the window must not wait for it.
    Job lister_{this};
    Job loader_{this};
};

/// What the artist should know about a scene that has just been read.
QStringList notesAbout(const SceneFile& file);

} // namespace luxbench
