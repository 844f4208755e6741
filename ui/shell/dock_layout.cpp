#include "ui/shell/dock_layout.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QDockWidget>
#include <QLayout>
#include <QMainWindow>
#include <QSettings>

namespace luxbench {
namespace {

constexpr int sideWidth = 336;
constexpr int layoutVersion = 1; ///< A layout that was saved under another is not used.

/// Calls `visit` with each remembered control and its key.
template <class Control, class Visit>
void forEachRemembered(const QWidget& window, const Visit& visit)
{
    for (Control* control : window.findChildren<Control*>()) {
        if (control->property("remembered").toBool()) {
            visit(*control, "controls/" + control->objectName());
        }
    }
}

} // namespace

DockLayout::DockLayout(QMainWindow& window, const Panels& panels)
    : QObject(&window), window_(window), outliner_(addDock(panels.outliner, "outlinerDock", tr("Outliner"))),
      details_(addDock(panels.details, "detailsDock", tr("Details"))),
      tools_(addDock(panels.tools, "toolsDock", tr("Tabs"))),
      small_(new QAction(tr("Small, always on top"), this))
{
    panels.details->setMinimumWidth(sideWidth);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    auto* resetting = new QAction(tr("Reset the layout"), this);
    small_->setCheckable(true);
    small_->setShortcut(QKeySequence("Ctrl+M"));
    actions_ << resetting << small_;
    connect(resetting, &QAction::triggered, this, [this] {
        small_->setChecked(false);
        reset();
    });
    connect(small_, &QAction::toggled, this, &DockLayout::setSmall);
    reset();
}

QDockWidget* DockLayout::addDock(QWidget* panel, const char* name, const QString& title)
{
    auto* dock = new QDockWidget(title, &window_);
    dock->setObjectName(name);
    dock->setWidget(panel);
    // Docked, a title bar would cost a row of fields; a thin grip does its job.
    QWidget* grip = boxed(row({}, 0, {0, 4, 0, 0}));
    grip->setObjectName("grip");
    grip->setToolTip(tr("Drag to move this panel"));
    grip->setCursor(Qt::OpenHandCursor);
    dock->setTitleBarWidget(grip);
    actions_ << dock->toggleViewAction();
    return dock;
}

void DockLayout::reset()
{
    for (QDockWidget* dock : {outliner_, details_, tools_}) {
        dock->setFloating(false);
        window_.addDockWidget(dock == tools_      ? Qt::BottomDockWidgetArea
                              : dock == outliner_ ? Qt::LeftDockWidgetArea
                                                  : Qt::RightDockWidgetArea,
                              dock);
        dock->show();
    }
    window_.resizeDocks({outliner_, details_}, {std::max(236, window_.width() * 17 / 100), sideWidth},
                        Qt::Horizontal);
    setToolsHeight(window_.height() * 35 / 100);
}

void DockLayout::setToolsHeight(int height)
{
    window_.resizeDocks({tools_}, {height}, Qt::Vertical);
}

void DockLayout::showOutliner()
{
    outliner_->show();
}

void DockLayout::showTools()
{
    small_->setChecked(false);
    tools_->show();
}

void DockLayout::setSmall(bool isSmall)
{
    if (isSmall) {
        largeGeometry_ = window_.saveGeometry();
        largeWindow_ = window_.size();
        largeState_ = window_.saveState(layoutVersion);
        largeSizes_ = {outliner_->width(), details_->width(), tools_->height()};
        tools_->hide();
        window_.addDockWidget(Qt::RightDockWidgetArea, outliner_);
        window_.addDockWidget(Qt::RightDockWidgetArea, details_);
        outliner_->show();
        details_->show();
    }
    window_.centralWidget()->setHidden(isSmall);
    Q_EMIT smallModeChanged(isSmall);
    window_.setWindowFlag(Qt::WindowStaysOnTopHint, isSmall);
    if (isSmall) {
        window_.showNormal();
        window_.layout()->activate();
        window_.resize(sideWidth + 12, 680);
        window_.resizeDocks({outliner_, details_}, {170, 420}, Qt::Vertical);
    } else {
        window_.restoreGeometry(largeGeometry_);
        if (!window_.isMaximized()) {
            window_.resize(largeWindow_); // Newer releases of Qt would shrink it to fit one screen.
        }
        window_.show();
        window_.restoreState(largeState_, layoutVersion);
        // The state is fitted to the small size if the window has not grown yet.
        window_.layout()->activate();
        window_.resizeDocks({outliner_, details_}, largeSizes_.first(2), Qt::Horizontal);
        setToolsHeight(largeSizes_.last());
    }
}

void DockLayout::restore()
{
    const QSettings settings;
    window_.restoreGeometry(settings.value("window/geometry").toByteArray());
    if (!window_.restoreState(settings.value("window/state").toByteArray(), layoutVersion)) {
        reset();
    }
    forEachRemembered<QComboBox>(window_, [&settings](QComboBox& box, const QString& key) {
        if (const int index = box.findData(settings.value(key, -1).toInt()); index >= 0) {
            box.setCurrentIndex(index);
        }
    });
    forEachRemembered<Segments>(window_, [&settings](const Segments& segments, const QString& key) {
        if (auto* button = segments.findChildren<QToolButton*>().value(settings.value(key, -1).toInt())) {
            button->click();
        }
    });
}

void DockLayout::save()
{
    QSettings settings;
    settings.setValue("window/geometry", small_->isChecked() ? largeGeometry_ : window_.saveGeometry());
    settings.setValue("window/state", small_->isChecked() ? largeState_ : window_.saveState(layoutVersion));
    forEachRemembered<QComboBox>(window_, [&settings](const QComboBox& box, const QString& key) {
        settings.setValue(key, box.currentData());
    });
    forEachRemembered<Segments>(window_, [&settings](const Segments& segments, const QString& key) {
        settings.setValue(key, segments.current());
    });
}

} // namespace luxbench
