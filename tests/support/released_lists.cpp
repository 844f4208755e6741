#include "tests/support/released_lists.h"

#include "core/base/files.h"
#include "tests/support/support.h"

#include <QRegularExpression>

#include <algorithm>

namespace luxbench::test {
namespace {

bool offersFlag(const QString& help, const QString& flag)
{
    // One space stands before a value's name, and more before the description.
    const QRegularExpression entry(
        QString(R"(^  (?:-[\w-]+, ?)*%1(?:, ?-[\w-]+)*(?: (\S+))?(?: |$))").arg(flag.section('=', 0, 0)),
        QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = entry.match(help);
    const QStringList offered = match.captured(1).split(QRegularExpression("[<|>]"), Qt::SkipEmptyParts);
    return match.hasMatch() && offered.isEmpty() != flag.contains('=') &&
           std::ranges::all_of(flag.section('=', 1).split('|', Qt::SkipEmptyParts),
                               [&offered](const QString& choice) { return offered.contains(choice); });
}

} // namespace

QStringList releasedLines(const std::string& name)
{
    QString text = QString::fromStdString(valueOf(readFile(dataPath("released/" + name))));
    QStringList lines = text.replace("\n    ", " ").split('\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.startsWith('#'); });
    return lines;
}

QMap<QString, QStringList> releasedFlags()
{
    QMap<QString, QStringList> flags;
    for (const QString& line : releasedLines("flags.txt")) {
        flags[line.section(':', 0, 0)] = line.section(':', 1).split(' ', Qt::SkipEmptyParts);
    }
    return flags;
}

QStringList flagsMissingFrom(const QString& help, const QStringList& flags)
{
    QStringList missing = flags;
    missing.removeIf([&help](const QString& flag) { return offersFlag(help, flag); });
    return missing;
}

} // namespace luxbench::test
