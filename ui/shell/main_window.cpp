#include "ui/shell/main_window.h"

#include "ui/convert/convert_panel.h"
#include "ui/details/details_panel.h"
#include "ui/document/job.h"
#include "ui/export/clipboard.h"
#include "ui/export/export_panel.h"
#include "ui/exposure/exposure_panel.h"
#include "ui/link/link_bar.h"
#include "ui/meters/meters_panel.h"
#include "ui/migration/migration_panel.h"
#include "ui/outliner/outliner_panel.h"
#include "ui/plots/falloff_panel.h"
#include "ui/presets/presets_panel.h"
#include "ui/profile/profile_panel.h"
#include "ui/review/review_panel.h"
#include "ui/shell/dock_layout.h"
#include "ui/shell/languages.h"
#include "ui/shell/menus.h"
#include "ui/shell/notices.h"
#include "ui/shell/project_bar.h"
#include "ui/shell/readings_bar.h"
#include "ui/shell/viewport_panel.h"
#include "ui/solve/solve_panel.h"
#include "ui/stack/stack_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>

namespace luxbench {

MainWindow::MainWindow()
    : files_(document_, *this), viewport_(new ViewportPanel(document_)), tabs_(new QTabWidget)
{
    resize(1366, 768);
    auto* outliner = new OutlinerPanel(document_);
    addTabs();
    setCentralWidget(viewport_);
    docks_ = new DockLayout(*this, {outliner, new DetailsPanel(document_), tabs_});
    new Banner(document_, viewport_); // The viewport owns it.
    Menus{*this, document_, files_, *viewport_, outliner->list(), docks_->actions()}.addAll();
    addProjectBar();
    addToolBarBreak();
    addToolBar(files_.makeLevelBar());
    addReadings();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport_->view().setFocus();
    files_.openExample();
}

MainWindow::~MainWindow()
{
    // The panels refer to the document, which as a member would otherwise go before them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::addTabs()
{
    const auto add = [this](QWidget* panel, const char* name, const QString& title) {
        panel->setObjectName(name);
        panel->setAutoFillBackground(true);
        tabs_->addTab(panel, title);
    };
    tabs_->setAttribute(Qt::WA_StyledBackground);
    add(new FalloffPanel(document_), "falloff", tr("Falloff"));
    add(new ExposurePanel(document_), "exposure", tr("Exposure"));
    add(new StackPanel(document_), "stack", tr("Stack"));
    add(new MetersPanel(document_), "meters", tr("Meters"));
    add(new SolvePanel(document_), "solve", tr("Solve"));
    add(new PresetsPanel(document_), "presets", tr("Presets"));
    add(new ProfilePanel(document_), "profile", tr("Profile"));
    add(new ReviewPanel(document_), "review", tr("Review"));
    add(new MigrationPanel(document_), "migrate", tr("Migrate"));
    add(new ConvertPanel(document_), "convert", tr("Convert"));
    add(boxed(column({makeLinkBar(), {new ExportPanel(document_), 1}}, 0)), "export", tr("Export"));
    add(new NoticeLog(document_), "notes", tr("Notes"));
    connect(&document_, &Document::tabRequested, this, &MainWindow::showTab);
}

QWidget* MainWindow::makeLinkBar()
{
    const auto open = [this](const QString& file) {
        if (file.isEmpty()) {
            files_.startEmpty();
            linkBar_->link().resumePull();
        } else if (files_.confirmDiscard()) {
            files_.open(file);
        }
    };
    linkBar_ = new LinkBar(document_, {[this] { return files_.showsExample(); }, open});
    connect(&files_, &FileController::openFinished, &linkBar_->link(), &EditorLink::resumePull);
    connect(&linkBar_->link(), &EditorLink::viewMoved, viewport_, &ViewportPanel::lookFrom);
    connect(linkBar_, &LinkBar::followingBegan, viewport_, &ViewportPanel::showCamera);
    return linkBar_;
}

void MainWindow::addProjectBar()
{
    QToolBar* bar = addToolBar(tr("Project"));
    bar->setObjectName("projectBar");
    bar->setMovable(false);
    QPushButton* paste =
        makeButton(tr("Paste from Unreal"),
                   tr("Select lights or volumes in the editor, press Ctrl+C there, and Ctrl+V here."));
    QPushButton* copy =
        makeButton(tr("Copy for Unreal"),
                   tr("Copies the whole scene with its exposure. Ctrl+C copies only the selection."));
    copy->setProperty("primary", true);
    QAction* settings = bar->addWidget(new ProjectBar(document_));
    connect(docks_, &DockLayout::smallModeChanged, settings, [this, settings](bool isSmall) {
        settings->setVisible(!isSmall);
        statusBar()->setHidden(isSmall);
    });
    bar->addWidget(paste);
    bar->addWidget(copy);
    connect(paste, &QPushButton::clicked, this, [this] { pasteFromUnreal(files_); });
    connect(copy, &QPushButton::clicked, this, [this] { copyForUnreal(document_, ExportScope::Scene); });
}

void MainWindow::addReadings()
{
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new ReadingsBar(document_), 1);
}

bool MainWindow::showTab(const QString& name)
{
    for (int index = 0; index < tabs_->count(); ++index) {
        if (tabs_->widget(index)->objectName() == name) {
            docks_->showTools();
            tabs_->setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

void MainWindow::rememberLayout()
{
    remembersLayout_ = true;
    docks_->restore();
    linkBar_->remember();
}

bool MainWindow::isSettled() const
{
    return document_.isSettled() && viewport_->view().isSettled() &&
           std::ranges::all_of(findChildren<Job*>(), &Job::isSettled);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(files_.confirmDiscard());
    if (event->isAccepted() && remembersLayout_) {
        docks_->save();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // Never a move, which would let the source delete what was dragged.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    files_.receive(*event->mimeData(), tr("the dropped text"));
}

void prepareApplication()
{
    theme::apply();
    installLanguage();
}

} // namespace luxbench
