#pragma once

#include "tests/support/support.h"
#include "ui/shell/main_window.h"
#include "ui/shell/viewport_panel.h"

#include <QMessageBox>

namespace luxbench::test {

/// Works the real window with mouse and keyboard events. A control that is hidden or disabled fails the test.
class Artist {
public:
    Artist();

    [[nodiscard]] MainWindow& window() { return window_; }
    [[nodiscard]] Document& document() { return window_.document(); }
    [[nodiscard]] const Scene& scene() { return document().scene(); }
    [[nodiscard]] const Actor& selected() { return *document().selectedActors().at(0); }
    [[nodiscard]] LuxView& view() { return window_.viewport().view(); }

    /// The visible widget with this object name, or null.
    template <class Widget = QWidget>
    Widget* visible(const QString& name = {})
    {
        for (Widget* widget : window_.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    template <class Widget = QWidget>
    Widget& find(const QString& name = {})
    {
        auto* widget = visible<Widget>(name);
        if (widget == nullptr) {
            throw std::runtime_error("nothing visible is named " + name.toStdString());
        }
        return *widget;
    }

    /// The text of every visible label in or under the named widget. Clipped text fails the test.
    QString read(const QString& name);
    /// Each row's cells, with " | " between them.
    QStringList outlinerRows();

    void click(const QString& name);
    void apply(const QString& suggestion);
    void type(const QString& field, const QString& text);
    void choose(const QString& chooser, const QString& item);
    void press(const QKeySequence& keys);
    void showTab(const QString& title);
    void clickInOutliner(int row, Qt::KeyboardModifiers modifiers = {});
    void clickAt(const Vec3& point);
    void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void dragInView(const Vec3& from, const Vec3& to);
    /// From the menu that a button drops down.
    void chooseFromButton(const QString& button, const QString& item);
    void paste(const std::string& text);
    /// Presses `keys`, types the path into the file dialog, and gives `answer` if asked about unsaved work.
    void useFileDialog(const QKeySequence& keys, const QString& path,
                       QMessageBox::StandardButton answer = QMessageBox::Discard);

    /// Waits for the results.
    void settle();

private:
    MainWindow window_;
};

} // namespace luxbench::test
