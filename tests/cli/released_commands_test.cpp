#include "core/base/files.h"
#include "tests/support/command_line.h"
#include "tests/support/entry.h"
#include "tests/support/package_builder.h"
#include "tests/support/released_lists.h"

#include <QDir>
#include <QJsonDocument>
#include <QSet>

namespace luxbench::test::released_commands_test {
namespace {

struct Run {
    QString words;
    int exitCode = 0;
    QStringList keys; ///< Each with its path, as ".lights[].label".
};

std::vector<Run> releasedRuns()
{
    std::vector<Run> runs;
    for (const QString& line : releasedLines("runs.txt")) {
        if (!line.startsWith(' ')) {
            runs.push_back({line.section(' ', 1), line.section(' ', 0, 0).toInt()});
            continue;
        }
        for (const QString& object : line.section(':', 0, 0).split(' ', Qt::SkipEmptyParts)) {
            for (const QString& key : line.section(':', 1).split(' ', Qt::SkipEmptyParts)) {
                runs.back().keys << (object == "." ? object : object + '.') + key;
            }
        }
    }
    return runs;
}

QSet<QString> keysIn(const QJsonValue& value, const QString& path = {})
{
    QSet<QString> keys;
    const QJsonObject object = value.toObject();
    for (const QString& key : object.keys()) {
        keys << path + '.' + key;
        keys += keysIn(object[key], path + '.' + key);
    }
    for (const QJsonValue item : value.toArray()) {
        keys += keysIn(item, path + "[]");
    }
    return keys;
}

} // namespace

/// A script written for release 0.2.0 still works.
class ReleasedCommandsTest : public QObject {
    Q_OBJECT

    CommandLine cli_;
    MadeUpProject project_;

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* folder : {"/tests/data", "/resources/examples"}) {
            for (const QFileInfo& file :
                 QDir(LUXBENCH_SOURCE_DIR + QString(folder)).entryInfoList(QDir::Files)) {
                cli_.write(file.fileName(), valueOf(readFile(file.filePath().toStdString())));
            }
        }
        cli_.write("points.txt", "167 0 0 0 0 1\n1833 0 0 0 0 1\n");
        cli_.write("targets.txt", "167 0 0 0 0 1 300\n1833 0 0 0 0 1 >=20\n");
        project_.writeLevel("Hall", 100);
    }

    void aFlagThatIsGoneOrChangedIsNoticed()
    {
        const QString help = "  -o,--output FILE  Where\n  --mode a|b   How\n  --quiet    Unlike --loud\n";
        QCOMPARE(flagsMissingFrom(help, {"-o=", "--output=", "--mode=a", "--quiet"}), QStringList());
        const QStringList broken{"--out=", "--output", "--mode=a|c", "--quiet=", "--loud"};
        QCOMPARE(flagsMissingFrom(help, broken), broken);
    }

    void everyCommandTakesItsFlags()
    {
        QMap<QString, QStringList> flags = releasedFlags();
        flags.remove("luxbench");
        flags.remove("tabs");
        QCOMPARE(flagsMissingFrom(cli_.run("--help").output, flags.take("luxbench-cli")), QStringList());
        const QStringList common = flags.take("every-command");
        QCOMPARE(flags.size(), 22);
        for (const auto& [command, own] : flags.asKeyValueRange()) {
            const Outcome help = cli_.run(command + " --help");
            const QStringList missing = flagsMissingFrom(help.output, common + own);
            QVERIFY2(help.exitCode == 0 && missing.isEmpty(),
                     qPrintable(command + " lacks " + missing.join(' ')));
        }
    }

    void theProgramItselfExitsAsItDid()
    {
        QCOMPARE(cli_.run("--help").exitCode, 0);
        QCOMPARE(cli_.run("--version").exitCode, 0);
        QCOMPARE(cli_.run("").exitCode, 2);
        QCOMPARE(cli_.run("no-such-command").exitCode, 2);
    }

    void aRunGivesItsExitCodeAndKeys_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("exitCode");
        QTest::addColumn<QStringList>("keys");
        for (const Run& run : releasedRuns()) {
            QTest::newRow(qPrintable(run.words)) << run.words << run.exitCode << run.keys;
        }
    }

    void aRunGivesItsExitCodeAndKeys()
    {
        QFETCH(QString, words);
        QFETCH(int, exitCode);
        QFETCH(QStringList, keys);
        words.replace("PROJECT", '"' + QString::fromStdString(project_.file()) + '"');
        const Outcome outcome = cli_.run(words + " --json");
        QVERIFY2(outcome.exitCode == exitCode,
                 qPrintable(QString("exit %1: %2").arg(outcome.exitCode).arg(outcome.errors)));
        const QSet<QString> given = keysIn(QJsonDocument::fromJson(outcome.output.toUtf8()).object());
        keys.removeIf([&given](const QString& key) { return given.contains(key); });
        QVERIFY2(keys.isEmpty(), qPrintable("missing: " + keys.join(' ')));
    }
};

const Entry entry("released_commands_test", runCases<ReleasedCommandsTest>);

} // namespace luxbench::test::released_commands_test

#include "released_commands_test.moc"
