#include "ui/widgets/layouts.h"

#include <QScrollArea>

namespace luxbench {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing,
                QMargins margins)
{
    auto* layout = new QBoxLayout(direction);
    layout->setSpacing(spacing);
    layout->setContentsMargins(margins);
    for (const LayoutItem& item : items) {
        if (QWidget* const* widget = std::get_if<QWidget*>(&item.content)) {
            layout->addWidget(*widget, item.stretch);
        } else if (QLayout* const* inner = std::get_if<QLayout*>(&item.content)) {
            layout->addLayout(*inner, item.stretch);
        } else {
            layout->addStretch(item.stretch);
        }
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing, QMargins margins)
{
    return box(QBoxLayout::TopToBottom, items, spacing, margins);
}

QWidget* boxed(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::ClickFocus);
    area->setWidget(content);
    return area;
}

} // namespace luxbench
