#include "ui/solve/solve_panel.h"

#include "ui/solve/datasheet_page.h"
#include "ui/solve/daylight_page.h"
#include "ui/solve/layout_pages.h"
#include "ui/solve/photograph_page.h"
#include "ui/solve/target_pages.h"
#include "ui/solve/time_of_day_page.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/page_list.h"

#include <QStackedWidget>

namespace luxbench {

SolvePanel::SolvePanel(Document& document)
{
    auto* pages = new QStackedWidget;
    QStringList titles;
    const auto add = [&](const QString& title, QWidget* page) {
        titles << title;
        pages->addWidget(page);
    };
    add(tr("One light"), new OneLightPage(document));
    add(tr("Targets"), new TargetsPage(document));
    add(tr("Layout"), new LayoutPage(document));
    add(tr("Array"), new ArrayPage(document));
    add(tr("Radii"), new RadiiPage(document));
    add(tr("Sun and sky"), new DaylightPage(document));
    add(tr("Time of day"), new TimeOfDayPage(document));
    add(tr("Datasheet"), new DatasheetPage(document));
    add(tr("Photograph"), new PhotographPage(document));
    Segments* list = makePageList(titles);
    list->setToolTip(tr("The kind of question to answer."));
    setLayout(row({list, {pages, 1}}, 12, panelMargins));
    connect(list, &Segments::chosen, pages, &QStackedWidget::setCurrentIndex);
}

} // namespace luxbench
