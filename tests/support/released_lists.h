#pragma once

#include <QMap>
#include <QStringList>

// The lists in tests/data/released, which hold what a release promised.
namespace luxbench::test {

/// Without comments and blank lines. A line indented by four is joined to the one above.
QStringList releasedLines(const std::string& name);

/// By command or program.
QMap<QString, QStringList> releasedFlags();

/// Those of `flags` that `help` does not offer as they were: as a switch, or with a value and its choices.
QStringList flagsMissingFrom(const QString& help, const QStringList& flags);

} // namespace luxbench::test
