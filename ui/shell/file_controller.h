#pragma once

#include "core/formats/scene_file.h"
#include "ui/document/document.h"

#include <QWidget>

class QMimeData;

namespace luxbench {

/// Scenes in and out of the document: files, the clipboard and drops. A failure leaves the scene as it was.
class FileController : public QObject {
    Q_OBJECT

public:
    FileController(Document& document, QWidget& window);

    void openExample();
    void startEmpty();
    void chooseAndOpen();
    /// Without asking about unsaved work. "-" is standard input.
    Result<void> open(const QString& path);

    /// Adds the actors in the text, or in the files, to the scene. A project file is opened instead.
    void receive(const QMimeData& data, const QString& sourceName);

    bool save();
    bool saveAs();
    void exportT3d();

    /// Offers to save unsaved work. False if the artist would rather stay.
    bool confirmDiscard();

private:
    void adopt(Scene scene, const QString& title, const QString& projectPath);
    void merge(const Result<SceneFile>& loaded, const QString& sourceName);
    QString askForPath(const QString& caption, const QString& filter, const QString& suffix);
    bool write(const QString& path);
    void refuse(const QString& headline, const Error& error);

    Document& document_;
    QWidget& window_;
    QString title_;
    QString projectPath_; ///< Empty until the scene is a .luxbench file, so that Save never overwrites a T3D.
    QString folder_;
    std::vector<Actor> exampleActors_;
};

} // namespace luxbench
