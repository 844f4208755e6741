#include "ui/shell/main_window.h"

#include "ui/convert/convert_panel.h"
#include "ui/details/details_panel.h"
#include "ui/document/background_task.h"
#include "ui/export/clipboard.h"
#include "ui/export/export_panel.h"
#include "ui/exposure/exposure_panel.h"
#include "ui/meters/meters_panel.h"
#include "ui/migration/migration_panel.h"
#include "ui/outliner/outliner.h"
#include "ui/plots/falloff_panel.h"
#include "ui/presets/presets_panel.h"
#include "ui/profile/profile_panel.h"
#include "ui/review/review_panel.h"
#include "ui/shell/menus.h"
#include "ui/shell/notices.h"
#include "ui/shell/project_bar.h"
#include "ui/solve/solve_panel.h"
#include "ui/stack/stack_panel.h"
#include "ui/viewport/viewport_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMimeData>
#include <QSplitter>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QTranslator>

namespace luxbench {
namespace {

struct Pane {
    QWidget* widget;
    int size;
    int stretch;
};

QSplitter* split(Qt::Orientation orientation, const Pane& first, const Pane& second)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(4);
    splitter->setChildrenCollapsible(false);
    for (const Pane& pane : {first, second}) {
        splitter->addWidget(pane.widget);
        splitter->setStretchFactor(splitter->count() - 1, pane.stretch);
    }
    splitter->setSizes({first.size, second.size});
    return splitter;
}

} // namespace

MainWindow::MainWindow()
    : files_(document_, *this), viewport_(new ViewportPanel(document_)), tabs_(new QTabWidget)
{
    auto* outliner = new Outliner(document_);
    addTabs();
    QSplitter* work = split(Qt::Vertical, {viewport_, 420, 1}, {tabs_, 262, 1});
    QSplitter* side = split(Qt::Vertical, {outliner, 172, 1}, {new DetailsPanel(document_), 510, 1});
    side->setMinimumWidth(320);
    setCentralWidget(split(Qt::Horizontal, {work, 1014, 1}, {side, 348, 0}));
    new Banner(document_, &viewport_->view()); // The view owns it.
    Menus{*this, document_, files_, *viewport_, *outliner}.addAll();
    addProjectBar();
    addReadings();
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::PreventContextMenu);
    resize(1366, 768);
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
    add(new ExportPanel(document_), "export", tr("Export"));
    add(new NoticeLog(document_), "notes", tr("Notes"));
    connect(&document_, &Document::tabRequested, this, &MainWindow::showTab);
}

void MainWindow::addProjectBar()
{
    QToolBar* bar = addToolBar(tr("Project"));
    bar->setMovable(false);
    QPushButton* paste =
        makeButton(tr("Paste from Unreal"),
                   tr("Select lights or volumes in the editor, press Ctrl+C there, and Ctrl+V here."));
    QPushButton* copy =
        makeButton(tr("Copy for Unreal"),
                   tr("Copies the whole scene with its exposure. Ctrl+C copies only the selection."));
    copy->setProperty("primary", true);
    bar->addWidget(new ProjectBar(document_));
    bar->addWidget(paste);
    bar->addWidget(copy);
    connect(paste, &QPushButton::clicked, this, [this] { pasteFromUnreal(files_); });
    connect(copy, &QPushButton::clicked, this, [this] { copyForUnreal(document_, ExportScope::Scene); });
}

void MainWindow::addReadings()
{
    QLabel* readings = makeLabel({}, Tone::Strong);
    QLabel* coverage = makeLabel({}, Tone::Muted);
    readings->setObjectName("readings");
    readings->setIndent(8);
    readings->setToolTip(
        tr("Over the work plane, facing up. Uniformity is min over mean. Select nothing to edit the plane."));
    coverage->setObjectName("coverage");
    coverage->setContentsMargins(0, 0, 8, 0);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(readings, 1);
    statusBar()->addPermanentWidget(coverage);
    connect(&document_, &Document::readingsChanged, readings, [this, readings, coverage] {
        const LuxStatistics& statistics = document_.statistics();
        readings->setText(tr("mean %1 lx     min %2     max %3     uniformity %4")
                              .arg(readable(statistics.mean.value()), readable(statistics.least.value()),
                                   readable(statistics.most.value()),
                                   QString::number(statistics.uniformity(), 'f', 2)));
        coverage->setText(translated(document_.coverage()));
    });
}

bool MainWindow::showTab(const QString& name)
{
    for (int index = 0; index < tabs_->count(); ++index) {
        if (tabs_->widget(index)->objectName() == name) {
            tabs_->setCurrentIndex(index);
            return true;
        }
    }
    return false;
}

bool MainWindow::isSettled() const
{
    return document_.isSettled() && viewport_->view().isSettled() &&
           std::ranges::all_of(findChildren<BackgroundTask*>(), &BackgroundTask::isSettled);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(files_.confirmDiscard());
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
    // English comes first for its plurals; a later translator takes precedence.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(locale, "luxbench", "_", ":/translations")) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace luxbench
