#include "ui/shell/viewport_panel.h"

#include "core/metering/perspective.h"
#include "ui/camera/camera_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QMenu>
#include <QSplitter>
#include <QStackedLayout>

namespace luxbench {
namespace {

constexpr int cameraChoice = 3;
constexpr int bothChoice = 4;

enum MapChoice { LuxFacingUp, LuxFacingOtherwise, ExposureMap, OverlapMap, CostMap };

} // namespace

ViewportPanel::ViewportPanel(Document& document)
    : document_(document), view_(new LuxView(document)), camera_(new CameraPanel(document)),
      views_(new Segments({tr("Plan"), tr("Front"), tr("Side"), tr("Camera"), tr("Both")})),
      map_(new Chooser(tr("Map"))), depthLabel_(makeLabel({}, Tone::Muted)),
      storey_(new Chooser(tr("Storey"))), depth_(new NumberField(tr("Plane position"), "cm"))
{
    depth_->setFixedWidth(70);
    depth_->setScrubStep(1.0);
    depth_->setDigits(5);
    map_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    map_->setToolTip(plainToolTip(tr(
        "What the colours show: the lux on a surface, the exposure that a camera has there, how many lights' radii reach there, or what they cost.")));
    QToolButton* lock = makeIconButton("lock", tr("Lock scale"));
    lock->setCheckable(true);
    lock->setToolTip(tr("Lock the colour scale, to compare before and after"));
    QToolButton* frame = makeIconButton("frame", tr("Frame"));
    frame->setToolTip(tr("Show everything (Home). The wheel zooms, and the right or middle button pans."));
    for (QToolButton* button : {lock, frame}) {
        button->setFixedSize(24, 24);
        button->setIconSize({14, 14});
    }

    mapTools_ = boxed(row({depthLabel_, storey_, depth_, map_, Stretch(), row({lock, frame}, 0)}, 4));
    auto* both = new QSplitter;
    both->setChildrenCollapsible(false);
    both->addWidget(view_);
    both->addWidget(camera_);
    both->setSizes({4000, 4000});
    setLayout(column({row({views_, {mapTools_, 1}, camera_->tools()}, 6, {10, 6, 6, 2}), {both, 1}}, 2));

    connect(views_, &Segments::chosen, this, [this](int choice) {
        choice == bothChoice     ? showBoth()
        : choice == cameraChoice ? showCamera()
                                 : setViewKind(static_cast<ViewKind>(choice));
    });
    connect(&document, &Document::placeRequested, this, &ViewportPanel::goToPlace);
    connect(&document, &Document::costMapRequested, this, [this] {
        map_->setCurrentIndex(map_->findData(CostMap));
        setViewKind(ViewKind::Plan);
    });
    toolActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const Tool& tool : allTools()) {
        addToolAction(tool);
    }

    connect(map_, &Chooser::activated, this, &ViewportPanel::applyMapChoice);
    storey_->setPlaceholderText(tr("Plane Z"));
    storey_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    storey_->setToolTip(
        plainToolTip(tr("The floors that can be walked. Choose one to put the work plane on it.")));
    connect(storey_, &Chooser::activated, this, [this] {
        goToStorey(storey_->currentData().toUInt());
        view_->frameAll();
    });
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

void ViewportPanel::showViews(int choice)
{
    views_->setCurrent(choice);
    view_->setHidden(choice == cameraChoice);
    mapTools_->setHidden(choice == cameraChoice);
    camera_->setCompact(choice == bothChoice);
    camera_->setHidden(choice < cameraChoice);
    camera_->tools()->setHidden(choice < cameraChoice);
}

void ViewportPanel::addToolAction(const Tool& tool)
{
    QAction* action = toolActions_.addAction(tool.icon, tool.name);
    action->setIconText(tool.shortName);
    action->setCheckable(true);
    action->setData(static_cast<int>(tool.group));
    action->setShortcut(tool.keys);
    if (std::holds_alternative<ActorKind>(tool.adds)) {
        action->setToolTip(tr("Place a %1 (%2): then click in the view. Hold Shift to place several.")
                               .arg(action->text(), action->shortcut().toString()));
    }
    connect(action, &QAction::triggered, this, [this, action, tool] {
        if (view_->isHidden()) {
            setViewKind(ViewKind::Plan);
        }
        action->setChecked(true); // Choosing it again leaves it armed. Escape puts it away.
        view_->setTool(tool);
    });
}

QList<QAction*> ViewportPanel::actionsOf(Tool::Group group) const
{
    QList<QAction*> actions = toolActions_.actions();
    actions.removeIf([group](const QAction* action) { return action->data() != static_cast<int>(group); });
    return actions;
}

void ViewportPanel::setViewKind(ViewKind kind)
{
    showViews(static_cast<int>(kind));
    const int shown = map_->currentData().toInt();
    map_->showItems(
        {{tr("lux facing up"), LuxFacingUp},
         {kind == ViewKind::Plan ? tr("lux facing down") : tr("lux facing you"), LuxFacingOtherwise},
         {tr("EV100"), ExposureMap},
         {tr("radius overlap"), OverlapMap},
         {tr("light cost"), CostMap}},
        shown == LuxFacingOtherwise ? LuxFacingUp : shown);
    view_->setViewKind(kind);
    applyMapChoice();
}

void ViewportPanel::showCamera()
{
    view_->setTool(std::nullopt);
    showViews(cameraChoice);
    camera_->setFocus();
}

void ViewportPanel::showBoth()
{
    setViewKind(ViewKind::Plan);
    showViews(bothChoice);
}

void ViewportPanel::compareLooks()
{
    camera_->compareLooks();
}

void ViewportPanel::goToPlace(const Vec3& point, const Eigen::AlignedBox3d& bounds)
{
    if (const Shared<LevelFacts> level = document_.scene().level; level && !level->storeys.empty()) {
        const auto nearest = std::ranges::min_element(level->storeys, {}, [&point](const Storey& storey) {
            return std::abs(storey.plane.height.value() - point.z());
        });
        goToStorey(static_cast<std::size_t>(nearest - level->storeys.begin()));
    }
    if (views_->current() != bothChoice) {
        setViewKind(ViewKind::Plan);
    }
    view_->markPlace(bounds);
    camera_->lookFrom({point + Vec3(0.0, 0.0, headHeightCm),
                       {Degrees(-15.0), Degrees(bounds.sizes().x() < bounds.sizes().y() ? 90.0 : 0.0)},
                       Degrees(90.0)});
}

void ViewportPanel::lookFrom(const View& view)
{
    camera_->lookFrom(view);
}

void ViewportPanel::frameAll()
{
    view_->isHidden() || camera_->hasFocus() ? camera_->frameAll() : view_->frameAll();
}

void ViewportPanel::frameSelection()
{
    view_->isHidden() || camera_->hasFocus() ? camera_->frameSelection() : view_->frameSelection();
}

void ViewportPanel::applyMapChoice()
{
    const int choice = map_->currentData().toInt();
    const Projection& projection = view_->projection();
    const Vec3 other = projection.kind == ViewKind::Plan ? Vec3(-Vec3::UnitZ()) : projection.towardViewer();
    view_->showQuantity(choice == ExposureMap  ? MapQuantity::Ev100
                        : choice == OverlapMap ? MapQuantity::Overlap
                        : choice == CostMap    ? MapQuantity::Cost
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
    // One goes before the other comes, since both at once would push the docks aside for good.
    QWidget* label = depthLabel_;
    (isOffered ? label : storey_)->hide();
    (isOffered ? storey_ : label)->show();
}

void ViewportPanel::goToStorey(std::size_t storey)
{
    document_.edit(tr("Storey"), [storey](Scene& scene) {
        const Centimetres cellSize = scene.workPlane.cellSize;
        scene.workPlane = scene.level->storeys.at(storey).plane;
        scene.workPlane.cellSize = cellSize;
    });
}

} // namespace luxbench
