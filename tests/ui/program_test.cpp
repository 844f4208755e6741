#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QImage>
#include <QProcess>
#include <QTemporaryDir>

namespace luxbench::test::program_test {

/// The window's own command line.
class ProgramTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScreenshotHasTheResultsInIt()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shot.png");
        QCOMPARE(QProcess::execute(LUXBENCH_GUI, {QString::fromStdString(dataPath("corridor.t3d")),
                                                  "--screenshot", path, "--size", "1920x1080"}),
                 0);
        const QImage shot(path);
        QCOMPARE(shot.size(), QSize(1920, 1080));
        int litPixels = 0;
        for (int y = 0; y < shot.height(); ++y) {
            for (int x = 0; x < shot.width(); ++x) {
                litPixels += qGreen(shot.pixel(x, y)) > qRed(shot.pixel(x, y)) + 60 ? 1 : 0;
            }
        }
        QVERIFY(litPixels > shot.width() * shot.height() / 10);
    }

    void badInputExits2AndWritesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("shot.png");
        for (const QStringList& words : {QStringList{"missing.t3d"},
                                         {"--engine", "3"},
                                         {"--size", "big"},
                                         {"--tab", "none"},
                                         {"--nonsense"}}) {
            QCOMPARE(QProcess::execute(LUXBENCH_GUI, words + QStringList{"--screenshot", path}), 2);
        }
        QVERIFY(!QFile::exists(path));
    }
};

const Entry entry("program_test", runCases<ProgramTest>);

} // namespace luxbench::test::program_test

#include "program_test.moc"
