#pragma once

#include <QList>
#include <QString>

namespace luxbench {

/// A worked scene that ships with the program.
struct Example {
    QString title;
    QString path; ///< A resource.
};

QList<Example> examples();

} // namespace luxbench
