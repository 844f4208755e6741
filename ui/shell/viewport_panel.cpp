#include "ui/shell/viewport_panel.h"

#include "ui/camera/camera_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QMenu>
#include <QStackedLayout>

namespace luxbench {
namespace {

constexpr int cameraChoice = 3;

enum MapChoice { LuxFacingUp, LuxFacingOtherwise, ExposureMap, OverlapMap };

QToolButton* makeToolButton(const QString& name)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({14, 14});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

ViewportPanel::ViewportPanel(Document& document)
    : document_(document), view_(new LuxView(document)), camera_(new CameraPanel(document)),
      pages_(new QStackedLayout(this)), map_(new Chooser(tr("Map"))), depthLabel_(makeLabel({}, Tone::Muted)),
      storey_(new Chooser(tr("Storey"))), depth_(new NumberField(tr("Plane position"), "cm"))
{
    depth_->setFixedWidth(70);
    depth_->setScrubStep(1.0);
    depth_->setDigits(5);
    map_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    map_->setToolTip(plainToolTip(tr(
        "What the colours show: the lux on a surface, the exposure that a camera has there, or how many lights' radii reach there.")));
    QToolButton* lock = makeIconButton("lock", tr("Lock scale"));
    lock->setCheckable(true);
    lock->setToolTip(tr("Lock the colour scale, to compare before and after"));
    QToolButton* frame = makeIconButton("frame", tr("Frame"));
    frame->setToolTip(tr("Show everything (Home). The wheel zooms, and the right or middle button pans."));
    for (QToolButton* button : {lock, frame}) {
        button->setFixedSize(24, 24);
        button->setIconSize({14, 14});
    }

    bar_ = boxed(row({makeViewChooser(), depthLabel_, storey_, depth_, map_, Stretch(), makeToolButtons(),
                      Stretch(), row({lock, frame}, 2)},
                     6, {10, 6, 6, 2}));
    bar_->setMinimumWidth(760);
    pages_->addWidget(boxed(column({bar_, {view_, 1}}, 2)));
    camera_->setViewChooser(makeViewChooser());
    pages_->addWidget(camera_);

    connect(map_, &Chooser::activated, this, &ViewportPanel::applyMapChoice);
    storey_->setPlaceholderText(tr("Plane Z"));
    storey_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    storey_->setToolTip(
        plainToolTip(tr("The floors that can be walked. Choose one to put the work plane on it.")));
    connect(storey_, &Chooser::activated, this, &ViewportPanel::goToStorey);
    connect(depth_, &NumberField::edited, this, &ViewportPanel::editDepth);
    connect(lock, &QToolButton::toggled, view_, &LuxView::setScaleLocked);
    connect(frame, &QToolButton::clicked, view_, &LuxView::frameAll);
    connect(view_, &LuxView::viewChanged, this, &ViewportPanel::showDepth);
    connect(view_, &LuxView::placingEnded, this, [this] {
        if (QAction* armed = toolActions_.checkedAction()) {
            armed->setChecked(false);
        }
    });
    setViewKind(ViewKind::Plan);
}

void ViewportPanel::resizeEvent(QResizeEvent*)
{
    for (const Qt::ToolButtonStyle style : {Qt::ToolButtonTextBesideIcon, Qt::ToolButtonIconOnly}) {
        for (QToolButton* button : lightButtons_) {
            button->setToolButtonStyle(style);
        }
        bar_->layout()->activate();
        if (bar_->layout()->sizeHint().width() <= width()) {
            return;
        }
    }
}

Segments* ViewportPanel::makeViewChooser()
{
    auto* chooser =
        viewChoosers_.emplace_back(new Segments({tr("Plan"), tr("Front"), tr("Side"), tr("Camera")}));
    connect(chooser, &Segments::chosen, this, [this](int index) {
        index == cameraChoice ? showCamera() : setViewKind(static_cast<ViewKind>(index));
    });
    return chooser;
}

void ViewportPanel::addToolAction(const Tool& tool)
{
    QAction* action = toolActions_.addAction(tool.icon, tool.name);
    action->setIconText(tool.shortName);
    action->setCheckable(true);
    action->setData(static_cast<int>(tool.group));
    if (const auto* kind = std::get_if<ActorKind>(&tool.adds)) {
        action->setShortcut(QKeySequence(Qt::Key_1 + static_cast<int>(*kind)));
        action->setToolTip(tr("Place a %1 (%2): then click in the view. Hold Shift to place several.")
                               .arg(action->text(), action->shortcut().toString()));
    }
    connect(action, &QAction::triggered, this, [this, tool](bool isArmed) {
        if (pages_->currentWidget() == camera_) {
            setViewKind(ViewKind::Plan);
        }
        view_->setTool(isArmed ? std::optional(tool) : std::nullopt);
    });
}

QLayout* ViewportPanel::makeToolButtons()
{
    toolActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Tool& tool : allTools()) {
        addToolAction(tool);
    }
    QBoxLayout* buttons = row({}, 0);
    for (QAction* action : placeActions()) {
        QToolButton* button = makeToolButton(action->text());
        button->setDefaultAction(action);
        buttons->addWidget(lightButtons_.emplace_back(button));
    }
    for (const auto& [group, name] :
         {std::pair(Tool::Group::Shape, tr("Draw")), {Tool::Group::Meter, tr("Measure")}}) {
        QToolButton* button = makeToolButton(name);
        button->setText(name);
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(new QMenu(button));
        button->menu()->addActions(actionsOf(group));
        button->setProperty("dropsDown", true);
        buttons->addWidget(button);
    }
    return buttons;
}

QList<QAction*> ViewportPanel::actionsOf(Tool::Group group) const
{
    QList<QAction*> actions = toolActions_.actions();
    actions.removeIf([group](const QAction* action) { return action->data() != static_cast<int>(group); });
    return actions;
}

void ViewportPanel::setViewKind(ViewKind kind)
{
    pages_->setCurrentIndex(0);
    viewChoosers_.front()->setCurrent(static_cast<int>(kind));
    const int shown = map_->currentData().toInt();
    map_->showItems(
        {{tr("lux facing up"), LuxFacingUp},
         {kind == ViewKind::Plan ? tr("lux facing down") : tr("lux facing you"), LuxFacingOtherwise},
         {tr("EV100"), ExposureMap},
         {tr("radius overlap"), OverlapMap}},
        shown == LuxFacingOtherwise ? LuxFacingUp : shown);
    view_->setViewKind(kind);
    applyMapChoice();
}

void ViewportPanel::showCamera()
{
    view_->setTool(std::nullopt);
    viewChoosers_.back()->setCurrent(cameraChoice);
    pages_->setCurrentWidget(camera_);
    camera_->setFocus();
}

void ViewportPanel::lookFrom(const View& view)
{
    camera_->lookFrom(view);
}

void ViewportPanel::frameAll()
{
    pages_->currentWidget() == camera_ ? camera_->frameAll() : view_->frameAll();
}

void ViewportPanel::frameSelection()
{
    pages_->currentWidget() == camera_ ? camera_->frameSelection() : view_->frameSelection();
}

void ViewportPanel::applyMapChoice()
{
    const int choice = map_->currentData().toInt();
    const Projection& projection = view_->projection();
    const Vec3 other = projection.kind == ViewKind::Plan ? Vec3(-Vec3::UnitZ()) : projection.towardViewer();
    view_->showQuantity(choice == ExposureMap  ? MapQuantity::Ev100
                        : choice == OverlapMap ? MapQuantity::Overlap
                                               : MapQuantity::Lux);
    view_->setFacing(choice == LuxFacingOtherwise ? other : Vec3::UnitZ());
}

void ViewportPanel::editDepth(double depth, Gesture gesture)
{
    if (view_->projection().kind == ViewKind::Plan) {
        document_.edit(
            tr("Work plane"), [depth](Scene& scene) { scene.workPlane.height = Centimetres(depth); },
            gesture);
    } else {
        view_->setSection(Centimetres(depth));
    }
}

void ViewportPanel::showDepth()
{
    const ViewKind kind = view_->projection().kind;
    depthLabel_->setText(kind == ViewKind::Plan    ? tr("Plane Z")
                         : kind == ViewKind::Front ? tr("Cut at Y")
                                                   : tr("Cut at X"));
    depth_->showValue(view_->section().value());
    showStoreys();
}

void ViewportPanel::showStoreys()
{
    const Scene& scene = document_.scene();
    QList<std::pair<QString, int>> items;
    int current = -1;
    for (int index = 0; scene.level && index < std::ssize(scene.level->storeys); ++index) {
        const FloorMap* floor = scene.level->storeys[static_cast<std::size_t>(index)].plane.floor.get();
        current =
            floor != nullptr && floorUnder(scene.workPlane) != nullptr && *floor == *scene.workPlane.floor
                ? index
                : current;
        items.prepend({tr("Storey %1").arg(index + 1), index});
    }
    storey_->showItems(items, current);
    const bool isOffered = view_->projection().kind == ViewKind::Plan && items.size() > (current < 0 ? 0 : 1);
    if (isOffered == storey_->isHidden()) {
        storey_->setVisible(isOffered);
        resizeEvent(nullptr);
    }
    depthLabel_->setVisible(!isOffered);
}

void ViewportPanel::goToStorey(int index)
{
    const auto storey = storey_->itemData(index).toUInt();
    document_.edit(tr("Storey"), [storey](Scene& scene) {
        const Centimetres cellSize = scene.workPlane.cellSize;
        scene.workPlane = scene.level->storeys.at(storey).plane;
        scene.workPlane.cellSize = cellSize;
    });
    view_->frameAll();
}

} // namespace luxbench
