#pragma once

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace luxbench {

/// Segments that run down a tab's side, since the tabs are wide and low.
inline Segments* makePageList(const QStringList& labels)
{
    auto* list = new Segments(labels);
    auto* layout = qobject_cast<QBoxLayout*>(list->layout());
    layout->setDirection(QBoxLayout::TopToBottom);
    layout->addStretch();
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    return list;
}

} // namespace luxbench
