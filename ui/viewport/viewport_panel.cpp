#include "ui/viewport/viewport_panel.h"

#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>

namespace luxbench {

ViewportPanel::ViewportPanel(Document& document)
    : document_(document), view_(new LuxView(document)),
      kind_(new Segments({tr("Plan"), tr("Front"), tr("Side")})), facing_(new Chooser(tr("Meter facing"))),
      depthLabel_(makeLabel({}, Tone::Muted)), depth_(new NumberField(tr("Plane position"), "cm"))
{
    depth_->setFixedWidth(80);
    depth_->setScrubStep(1.0);
    depth_->setDigits(5);
    facing_->setToolTip(tr("The way that the surface in the map faces"));
    auto* lock = new QCheckBox(tr("Lock scale"));
    lock->setToolTip(tr("Keep the colours as they are, to compare before and after"));
    QPushButton* frame = makeButton(
        tr("Frame"), tr("Show everything (Home). The wheel zooms, and the right or middle button pans."));

    setLayout(column(
        {row({kind_, depthLabel_, depth_, facing_, Stretch(), makePlaceButtons(), Stretch(), lock, frame}, 8,
             {10, 6, 10, 2}),
         {view_, 1}},
        2));

    connect(kind_, &Segments::chosen, this, [this](int index) { setViewKind(static_cast<ViewKind>(index)); });
    connect(facing_, &Chooser::activated, this, &ViewportPanel::applyFacing);
    connect(depth_, &NumberField::edited, this, &ViewportPanel::editDepth);
    connect(lock, &QCheckBox::toggled, view_, &LuxView::setScaleLocked);
    connect(frame, &QPushButton::clicked, view_, &LuxView::frameAll);
    connect(view_, &LuxView::viewChanged, this, &ViewportPanel::showDepth);
    connect(view_, &LuxView::placingEnded, this, [this] {
        if (QAction* armed = placeActions_.checkedAction()) {
            armed->setChecked(false);
        }
    });
    setViewKind(ViewKind::Plan);
}

QLayout* ViewportPanel::makePlaceButtons()
{
    placeActions_.setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    QBoxLayout* buttons = row({makeLabel(tr("Place"), Tone::Muted)}, 2);
    const std::initializer_list<std::pair<ActorKind, QString>> lights{
        {ActorKind::PointLight, tr("Point")},
        {ActorKind::SpotLight, tr("Spot")},
        {ActorKind::RectLight, tr("Rect")},
        {ActorKind::DirectionalLight, tr("Sun")},
        {ActorKind::SkyLight, tr("Sky")}};
    for (const auto& [kind, shortName] : lights) {
        QAction* action = placeActions_.addAction(theme::iconOf(kind), toQString(classOf(kind).displayName));
        action->setIconText(shortName);
        action->setCheckable(true);
        action->setShortcut(QKeySequence(Qt::Key_1 + static_cast<int>(kind)));
        action->setToolTip(tr("Place a %1 (%2): then click in the view. Hold Shift to place several.")
                               .arg(action->text(), action->shortcut().toString()));
        connect(action, &QAction::triggered, this, [this, placed = kind](bool isArmed) {
            view_->setPlacing(isArmed ? std::optional(placed) : std::nullopt);
        });
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(action->text());
        button->setFocusPolicy(Qt::TabFocus);
        button->setIconSize({14, 14});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
    }
    return buttons;
}

void ViewportPanel::setViewKind(ViewKind kind)
{
    kind_->setCurrent(static_cast<int>(kind));
    facing_->showItems(
        {{tr("facing up"), 0}, {kind == ViewKind::Plan ? tr("facing down") : tr("facing you"), 1}}, 0);
    view_->setViewKind(kind);
    applyFacing();
}

void ViewportPanel::applyFacing()
{
    const Projection& projection = view_->projection();
    const Vec3 other = projection.kind == ViewKind::Plan ? Vec3(-Vec3::UnitZ()) : projection.towardViewer();
    view_->setFacing(facing_->currentIndex() == 0 ? Vec3::UnitZ() : other);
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
    depthLabel_->setText(kind == ViewKind::Plan    ? tr("Work plane Z")
                         : kind == ViewKind::Front ? tr("Cut at Y")
                                                   : tr("Cut at X"));
    depth_->showValue(view_->section().value());
}

} // namespace luxbench
