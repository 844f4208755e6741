#include "ui/viewport/mode_bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace luxbench {
namespace {

Chooser* makeSnapChooser(const QString& name, const QString& pattern, std::initializer_list<int> steps)
{
    auto* chooser = new Chooser(name);
    QList<std::pair<QString, int>> items{{ModeBar::tr("off"), 0}};
    for (const int step : steps) {
        items.emplace_back(pattern.arg(step), step);
    }
    chooser->showItems(items, 10);
    chooser->setToolTip(name);
    chooser->setFocusPolicy(Qt::TabFocus);
    chooser->setProperty("remembered", true);
    return chooser;
}

} // namespace

ModeBar::ModeBar(QWidget* view)
    : QFrame(view), grid_(makeSnapChooser(tr("Grid snap"), "%1 cm", {1, 5, 10, 50, 100})),
      angle_(makeSnapChooser(tr("Angle snap"), "%1°", {1, 5, 10, 15, 45, 90}))
{
    setObjectName("modeBar");
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    setLayout(row({}, 1, {2, 2, 2, 2}));
    modes_.addAction(addButton("select", tr("Select"), Qt::Key_Q, tr("Nothing moves by accident.")));
    modes_
        .addAction(addButton("move", tr("Move"), Qt::Key_W,
                             tr("Hold Shift to keep to one axis, and Alt to drag a copy.")))
        ->setChecked(true);
    modes_.addAction(addButton("rotate", tr("Rotate"), Qt::Key_E, tr("Drag the ring around the selection.")));
    modes_.addAction(addButton("scale", tr("Scale"), Qt::Key_R,
                               tr("Drag the square around the selection. It scales a light's radius.")));
    hideHelpers_ = addButton("hide", tr("Hide helpers"), Qt::Key_G, tr("Shows the map alone."));
    for (Chooser* chooser : {grid_, angle_}) {
        layout()->addWidget(chooser);
        connect(chooser, &Chooser::currentIndexChanged, this, &ModeBar::changed);
    }

    // Anywhere else, Space presses the control that has the keyboard.
    QAction* cycle = view->addAction(tr("Next tool"), Qt::Key_Space, this, [this] {
        modes_.actions().at(static_cast<int>(mode()) % 3 + 1)->trigger();
    });
    cycle->setShortcutContext(Qt::WidgetShortcut);
}

QAction* ModeBar::addButton(const QString& icon, const QString& name, Qt::Key key, const QString& help)
{
    QToolButton* button = makeIconButton(icon, name);
    QAction* action = addAction(button->icon(), name, key, this, &ModeBar::changed);
    action->setCheckable(true);
    action->setToolTip(plainToolTip(QString("%1 (%2)\n%3").arg(name, action->shortcut().toString(), help)));
    button->setDefaultAction(action);
    button->setFixedSize(22, 22);
    button->setIconSize({14, 14});
    layout()->addWidget(button);
    return action;
}

EditMode ModeBar::mode() const
{
    return static_cast<EditMode>(modes_.actions().indexOf(modes_.checkedAction()));
}

Centimetres ModeBar::gridStep() const
{
    return Centimetres(grid_->currentData().toInt());
}

Degrees ModeBar::angleStep() const
{
    return Degrees(angle_->currentData().toInt());
}

} // namespace luxbench
