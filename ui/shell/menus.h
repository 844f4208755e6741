#pragma once

#include <QCoreApplication>

class QAction;
class QMainWindow;
class QMenu;

namespace luxbench {

class Document;
class FileController;
class Outliner;
class ViewportPanel;

/// Fills a window's menu bar, which also gives it its shortcuts.
struct Menus {
    Q_DECLARE_TR_FUNCTIONS(luxbench::Menus)

public:
    QMainWindow& window;
    Document& document;
    FileController& files;
    ViewportPanel& viewport;
    Outliner& outliner;
    QList<QAction*> layoutActions;

    void addAll() const;

private:
    void addFileMenu(QMenu& menu) const;
    void addPlotItems(QMenu& menu) const;
    void addHistoryItems(QMenu& menu) const;
    void addSelectionItems(QMenu& menu) const;
    void addAddMenu(QMenu& menu) const;
    void addViewMenu(QMenu& menu) const;
    void addHelpMenu(QMenu& menu) const;
};

void pasteFromUnreal(FileController& files);

} // namespace luxbench
