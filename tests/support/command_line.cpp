#include "tests/support/command_line.h"

#include "core/base/files.h"

#include <QJsonDocument>
#include <QProcess>

namespace luxbench::test {

Outcome CommandLine::run(const QString& words, const std::string& input) const
{
    QProcess process;
    process.setWorkingDirectory(folder_.path());
    process.start(LUXBENCH_CLI, QProcess::splitCommand(words));
    process.write(QByteArray::fromStdString(input));
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

QJsonValue CommandLine::json(const QString& words, const std::string& input, int exitCode) const
{
    const Outcome outcome = run(words + " --json", input);
    const QJsonDocument document = QJsonDocument::fromJson(outcome.output.toUtf8());
    if (outcome.exitCode != exitCode || !document.isObject()) {
        throw std::runtime_error(
            QString("%1: exit %2: %3").arg(words).arg(outcome.exitCode).arg(outcome.errors).toStdString());
    }
    return document.object();
}

void CommandLine::write(const QString& name, const std::string& text) const
{
    QVERIFY(writeFileAtomically(pathOf(name), text));
}

std::string CommandLine::read(const QString& name) const
{
    return valueOf(readFile(pathOf(name)));
}

void CommandLine::copyData(std::initializer_list<const char*> names) const
{
    for (const char* name : names) {
        write(name, valueOf(readFile(dataPath(name))));
    }
}

} // namespace luxbench::test
