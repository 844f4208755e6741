#pragma once

#include "ui/shell/level_session.h"
#include "ui/widgets/controls.h"

#include <QToolBar>

class QCheckBox;
class QProgressBar;

namespace luxbench {

/// The open Unreal project: its levels, where its settings came from, and how a load is going. Hidden
/// otherwise.
class LevelBar : public QToolBar {
    Q_OBJECT

public:
    LevelBar(Document& document, LevelSession& session);

Q_SIGNALS:
    void levelChosen(const luxbench::Level& level);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectControls();
    void refresh();
    void showLevels();
    void showSources();
    void listLayers();
    void listSources();
    void showConflicts();

    Document& document_;
    LevelSession& session_;
    QLabel* project_;
    Chooser* level_;
    QPushButton* layers_;
    QPushButton* reload_;
    QCheckBox* reloadsOnChange_;
    QPushButton* conflicts_;
    QLabel* sources_;
    QPushButton* allSources_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QToolButton* close_;
};

} // namespace luxbench
