#pragma once

#include "core/project/open_scene.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/shell/preferences.h"

#include <QWidget>

class QMenu;
class QMimeData;
class QToolBar;

namespace luxbench {

class Autosave;
class LevelSession;
struct UnsavedWork;

/// Scenes in and out of the document: files, the clipboard and drops. A failure leaves the scene as it was.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Document& document, QWidget& window);
    ~FileController() override;
    Q_DISABLE_COPY_MOVE(FileController)

    /// Switches on all that outlasts the process: autosave, recent files, and the engine, range and unit.
    void remember();
    /// Opens what the last window left unsaved, or only tells of it if a file is open already. With no such
    /// work it
    /// opens the file that the last window was closed on.
    void offerUnsavedWork(bool mayReplaceScene);

    void rememberOpenFile() const { preferences_.setLastFile(openPath_); }

    void openExample();
    void openExample(const QString& title, const QString& resourcePath);
    /// Whether the scene is an example that the artist has not touched.
    [[nodiscard]] bool showsExample() const
    {
        return !exampleActors_.empty() && document_.scene().actors == exampleActors_ &&
               !document_.scene().backdrop;
    }
    void startEmpty();
    void chooseAndOpen();
    /// Without asking about unsaved work. "-" is standard input. Ends in `openFinished` or `openFailed`.
    /// The request's assumed settings are the scene's own.
    void open(const QString& path, OpenRequest request = {});
    /// Adds the actors in the text, or in the files, to the scene. A project or a level is opened instead.
    void receive(const QMimeData& data, const QString& sourceName);

    /// False if the artist backed out. The file is written in the background.
    bool save();
    bool saveAs();
    void exportT3d();

    /// Offers to save unsaved work. False if the artist would rather stay.
    bool confirmDiscard();

    // The window owns what these make.
    /// For the File menu: the recent files, and what opens, reloads and closes an Unreal project.
    QList<QAction*> unrealActions();
    QToolBar* makeLevelBar();

Q_SIGNALS:
    void openFinished();
    void openFailed(const luxbench::Error& error);

private:
    void chooseAndOpen(const QString& caption, const QString& filter);
    void fillRecentMenu(QMenu& menu);
    void takeEncoding();
    void recover(const UnsavedWork& work);
    void takeRecovered(const UnsavedWork& work, const SceneFile& copy, const std::optional<Scene>& saved);
    void takeOpened(const OpenedScene& opened, const QString& path);
    void takeEarly(const OpenedScene& opened);
    void chooseEngine();
    void readSky(const QString& path);
    void refuseToOpen(const Error& error);
    void adopt(Scene scene, const QString& title, const QString& projectPath);
    void setFile(const QString& title, const QString& projectPath);
    void readAndMerge(std::function<Result<OpenedScene>(const OpenRequest&)> read, const QString& sourceName);
    void merge(const Result<OpenedScene>& loaded, const QString& sourceName);
    /// Empty if the artist backed out.
    std::optional<bool> askToUpdate(std::size_t count);
    QString askForPath(const QString& caption, const QString& filter, const QString& suffix);
    void write(const QString& path);
    void reportWritten(const QString& path, const std::shared_ptr<const Scene>& scene,
                       const Result<Messages>& notes);
    void refuse(const QString& headline, const Error& error);

    Document& document_;
    QWidget& window_;
    QString projectPath_; ///< Empty until the scene is a .luxbench file, so that Save never overwrites a T3D.
    WatchedFiles projectFile_; ///< As it was when we last read or wrote it.
    QString openPath_;         ///< What the scene was last read from or saved to, in any format.
    QString encodedPath_;      ///< The open file, if it depends on the chosen encoding.
    QString openFolder_;
    QString saveFolder_; ///< Never led into an Unreal project by opening something there.
    std::vector<Actor> exampleActors_;
    std::shared_ptr<const Scene> answeredFor_; ///< The scene whose loss was last agreed to.
    ProjectSettings shownSettings_;
    Preferences preferences_;
    std::unique_ptr<Autosave> autosave_;
    std::unique_ptr<LevelSession> session_;
    Job reader_{&window_, Job::Mode::Queue};
    Job recoverer_{&window_};
    Job writer_{&window_, Job::Mode::Queue};
};

} // namespace luxbench
