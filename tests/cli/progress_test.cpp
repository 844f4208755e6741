#include "tests/support/command_line.h"
#include "tests/support/entry.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#endif

namespace luxbench::test::progress_test {

class ProgressTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTerminalShowsLongWorkAndCtrlCStopsIt()
    {
#ifdef Q_OS_UNIX
        const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
        if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) {
            QSKIP("This system gives no pseudo-terminal.");
        }
        QFile screen;
        QVERIFY(screen.open(terminal, QFile::ReadOnly | QFile::Unbuffered, QFile::AutoCloseHandle));
        const CommandLine cli;
        const QString folder = QString::fromStdString(cli.pathOf("."));
        QProcess process;
        process.setWorkingDirectory(folder);
        process.setStandardErrorFile(ptsname(terminal));
        // A shell starts what runs in the background with Ctrl+C ignored.
        process.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
        // Its input never ends, so it is slow on any machine.
        process.start(LUXBENCH_CLI, {"export", "-", "-o", "out.t3d"});
        QString shown;
        const auto showsProgress = [&] {
            shown += screen.read(4096);
            return shown.contains(QRegularExpression(R"(export: \d+ s\. Ctrl\+C stops it)"));
        };
        QTRY_VERIFY_WITH_TIMEOUT(showsProgress(), 60'000);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished());
        QCOMPARE(QDir(folder).entryList(QDir::Files | QDir::Hidden), QStringList());
#else
        QSKIP("It needs a pseudo-terminal.");
#endif
    }
};

const Entry entry("progress_test", runCases<ProgressTest>);

} // namespace luxbench::test::progress_test

#include "progress_test.moc"
