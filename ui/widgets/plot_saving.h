#pragma once

#include "core/base/result.h"

#include <QList>
#include <QString>

class QWidget;

// Any of the window's plots and charts, as a picture or as its numbers.
namespace luxbench {

QList<QWidget*> visiblePlotsIn(const QWidget& window);

/// CSV for a name that ends in .csv, and otherwise PNG.
Result<void> savePlot(QWidget& plot, const QString& path);

} // namespace luxbench
