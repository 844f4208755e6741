#include "ui/outliner/outliner_panel.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLineEdit>

namespace luxbench {

OutlinerPanel::OutlinerPanel(Document& document) : list_(new Outliner(document))
{
    auto* filter = new QLineEdit;
    filter->setObjectName("Filter");
    filter->setAccessibleName(tr("Filter"));
    filter->setPlaceholderText(tr("Filter by label, folder, kind or note"));
    filter->setToolTip(tr("Shows the actors that have every word that you type (Ctrl+F)."));
    filter->setClearButtonEnabled(true);
    filter->findChild<QToolButton*>()->setAccessibleName(tr("Clear the filter"));
    addAction(tr("Filter"), QKeySequence::Find, filter, [filter] {
        filter->setFocus();
        filter->selectAll();
    });

    auto* solo = new QToolButton;
    solo->setObjectName("Solo");
    solo->setText(tr("Solo"));
    solo->setCheckable(true);
    solo->setFocusPolicy(Qt::TabFocus);
    solo->setProperty("segment", true);
    solo->setShortcut(QKeySequence("Alt+S"));
    solo->setToolTip(plainToolTip(
        tr("The views show only the selected lights (Alt+S). Readings and exports keep them all.")));

    setLayout(column({row({{filter, 1}, solo}, 4, {4, 0, 4, 0}), {list_, 1}}, 3));
    connect(filter, &QLineEdit::textChanged, list_, &Outliner::setFilter);
    connect(solo, &QToolButton::toggled, &document, &Document::setSoloing);
}

} // namespace luxbench
