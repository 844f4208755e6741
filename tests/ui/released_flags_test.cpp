#include "tests/support/entry.h"
#include "tests/support/released_lists.h"
#include "ui/shell/main_window.h"

#include <QProcess>

namespace luxbench::test::released_flags_test {

/// The window still starts as release 0.2.0's did. program_test holds its exit codes.
class ReleasedFlagsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowTakesItsFlags()
    {
        QProcess window;
        window.start(LUXBENCH_GUI, {"--help"});
        QVERIFY(window.waitForFinished(-1));
        QCOMPARE(window.exitCode(), 0);
        const QStringList flags = releasedFlags()["luxbench"];
        QCOMPARE(flags.size(), 13);
        QCOMPARE(flagsMissingFrom(window.readAllStandardOutput(), flags), QStringList());
    }

    void everyTabAnswersToItsName()
    {
        MainWindow window;
        const QStringList tabs = releasedFlags()["tabs"];
        QCOMPARE(tabs.size(), 12);
        for (const QString& tab : tabs) {
            QVERIFY2(window.showTab(tab), qPrintable(tab));
        }
    }
};

const Entry entry("released_flags_test", runCases<ReleasedFlagsTest>);

} // namespace luxbench::test::released_flags_test

#include "released_flags_test.moc"
