#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/scene_output.h"
#include "core/scene/backdrop/lifting.h"
#include "tests/support/artist.h"
#include "tests/support/entry.h"
#include "tests/support/package_builder.h"
#include "ui/review/report_file.h"
#include "ui/shell/autosave.h"

#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProgressBar>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThread>

namespace luxbench::test::everyday_files_test {
namespace {

void open(Artist& artist, const std::string& path)
{
    artist.window().files().open(QString::fromStdString(path));
    artist.settle();
}

void chooseFromMenu(Artist& artist, const QString& menuName, const QString& part)
{
    auto* menu = artist.window().findChild<QMenu*>(menuName);
    Q_EMIT menu->aboutToShow();
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find_if(
        actions, [&part](const QAction* action) { return action->text().contains(part); });
    QVERIFY(found != actions.end());
    (*found)->trigger();
    artist.settle();
}

} // namespace

class EverydayFilesTest : public QObject {
    Q_OBJECT

    QTemporaryDir home_;

private Q_SLOTS:
    void initTestCase() { prepareApplicationIn(home_); }

    void theNextStartOpensTheLastFileOnce()
    {
        const auto titleAtStart = [] {
            Artist artist;
            artist.window().files().remember();
            artist.window().files().offerUnsavedWork(true);
            artist.settle();
            return artist.document().source().title;
        };
        Artist artist;
        artist.window().files().remember();
        open(artist, dataPath("corridor.t3d"));
        artist.window().files().rememberOpenFile();
        QCOMPARE(titleAtStart(), "corridor.t3d");
        // That window was never closed, as after a crash.
        QCOMPARE(titleAtStart(), "Example gallery");
    }

    void theLibraryRemembersItsFolderOfProfiles()
    {
        const QTemporaryDir folder;
        QVERIFY(
            QFile::copy(QString::fromStdString(dataPath("wall-washer.ies")), folder.filePath("washer.ies")));
        for (const bool isFirstStart : {true, false}) {
            Artist artist;
            artist.showTab("Library");
            artist.choose("Kind of preset", "IES profiles");
            if (isFirstStart) {
                QVERIFY(artist.rowsOf("Profiles").isEmpty());
                artist.useFileDialog([&artist] { artist.click("Show a folder…"); }, folder.path());
            }
            QTRY_COMPARE_WITH_TIMEOUT(artist.rowsOf("Profiles").size(), 1, 60'000);
        }
    }

    void aStoppedSaveOrReportLeavesTheOldFile()
    {
        const QString path = home_.filePath("old.luxbench");
        QVERIFY(writeFileAtomically(path.toStdString(), "old"));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!saveUnlessStopped({}, path.toStdString(), stop.get_token()));
        QVERIFY(!saveReport(path, "Old", {}, {}, stop.get_token()));
        QCOMPARE(valueOf(readFile(path.toStdString())), "old");
    }

    void choosingAnEncodingReadsTheFileAgain()
    {
        Artist artist;
        open(artist, dataPath("ordinary/fixtures-cp932.csv"));
        QVERIFY_CONTAINS(artist.lastNotice(), "read as Windows-1252");
        QVERIFY_CONTAINS(artist.find<QToolButton>("logButton").text(), "Log (");
        chooseFromMenu(artist, "Text encoding", "Japanese");
        QCOMPARE(artist.scene().actors.at(0).label, "玄関ライト");
        QVERIFY_CONTAINS(artist.lastNotice(), "read as CP932");
        chooseFromMenu(artist, "Text encoding", "Not chosen");
        QVERIFY_CONTAINS(artist.lastNotice(), "read as Windows-1252");
    }

    void aNoteAboutTheInisEncodingNamesTheIni()
    {
        const MadeUpProject project;
        project.writeLevel("Hall", 100);
        project.write("Config/DefaultEngine.ini", "[ConsoleVariables]\n; \xD1\xE2\xE5\xF2\n");
        Artist artist;
        open(artist, project.file());
        const QString lead = "DefaultEngine.ini: The text is not Unicode, and was read as ";
        chooseFromMenu(artist, "Text encoding", "Cyrillic");
        QVERIFY_CONTAINS(artist.lastNotice(), lead + "CP1251");
        chooseFromMenu(artist, "Text encoding", "Not chosen");
        QVERIFY_CONTAINS(artist.lastNotice(), lead + "Windows-1252");
    }

    void aLevelsOwnGltfBringsOnlyItsShapes()
    {
        Artist artist;
        open(artist, dataPath("corridor.t3d"));
        const Scene level = artist.scene();
        Scene exported = level;
        exported.add({.label = "Crate", .transform = {.location = {0, 9000, 0}}, .body = Shape()});
        const QString path = home_.filePath("level.glb");
        QVERIFY(saveScene(exported, path.toStdString()));
        const double luxBefore = artist.document().statistics().mean.value();

        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        artist.window().files().receive(dropped, {});
        artist.settle();
        QCOMPARE(allIdsOf(artist.scene()).size(), allIdsOf(level).size() + 1);
        QCOMPARE_NEAR(artist.document().statistics().mean.value(), luxBefore, 1e-4);
        QVERIFY_CONTAINS(artist.read("banner"), "only its shapes came in");
    }

    void noEditLeavesAWildNumber()
    {
        Artist artist;
        open(artist, dataPath("ordinary/rect-width-1e20.t3d"));
        QVERIFY_CONTAINS(artist.read("banner"), "SourceWidth: 1e+20 is out of range");
        artist.paste(actorText("RectLight", ""));
        artist.type("Source Width", "1e20");
        QCOMPARE(artist.selected().light()->sourceWidth.value(), 1e9);
        artist.document().edit("Far",
                               [](Scene& scene) { scene.actors.front().transform.location.x() = 1e30; });
        artist.settle();
        QCOMPARE(artist.scene().actors.front().transform.location.x(), 1e13);
        QVERIFY_CONTAINS(artist.read("banner"), "Location was 1e+30");
    }

    void aRecoveryThatEndedTheLastStartIsOnlyOffered()
    {
        const QDir copies(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
        const std::string work = writeProject(sceneOf(actorText("RectLight", "SourceWidth=777")).scene);
        QVERIFY(copies.mkpath(".") && writeFileAtomically(copies.filePath("old.luxbench").toStdString(),
                                                          replaced(work, "777.0", "1e20")));
        {
            // It goes before it has come to rest, as in a crash.
            Artist first;
            first.window().files().remember();
            first.window().files().offerUnsavedWork(true);
        }
        Artist artist;
        artist.window().files().remember();
        artist.window().files().offerUnsavedWork(true);
        artist.settle();
        QVERIFY_CONTAINS(artist.read("banner"), "was not opened");
        QVERIFY(!artist.document().isModified());

        chooseFromMenu(artist, "Open recent", "Recover");
        QCOMPARE(artist.scene().actors.at(0).light()->sourceWidth.value(), 1e9);
        QVERIFY_CONTAINS(artist.read("banner"), "Source Width was 1e+20");
        const QString description = copies.entryInfoList({"*.ini"}).at(0).filePath();
        QTRY_VERIFY_WITH_TIMEOUT(!QSettings(description, QSettings::IniFormat).contains("recovering"),
                                 60'000);
    }

    void slowWorkIsShownAndCanBeStopped()
    {
        Artist artist;
        bool wasStopped = false;
        Job job(&artist.window());
        job.showWhenSlow("Waiting", [&wasStopped] { wasStopped = true; });
        job.start([](const std::stop_token& stop, const Job::Post&) {
            const WorkMeter::Step step(4);
            step.advance();
            while (!stop.stop_requested()) {
                QThread::msleep(10);
            }
        });
        QVERIFY(artist.visible("busy") == nullptr);
        QTRY_VERIFY_WITH_TIMEOUT(artist.visible("busy") != nullptr, 60'000);
        QVERIFY_CONTAINS(artist.find("busy").findChild<QLabel*>()->text(), "Waiting: ");
        QTRY_COMPARE_WITH_TIMEOUT(artist.find("busy").findChild<QProgressBar*>()->value(), 25, 60'000);
        artist.click("Stop");
        QVERIFY_CONTAINS(artist.read("banner"), "Stopped: Waiting.");
        QVERIFY(wasStopped && job.isSettled() && artist.visible("busy") == nullptr);
    }

    void theCalculatorTakesAnotherToolsFigure()
    {
        Artist artist;
        artist.useMenu("Convert units");
        artist.click("Blender");
        artist.type("Figure in that tool", "1.1713");
        QCOMPARE_NEAR(artist.find<QLineEdit>("Lumens").text().toDouble(), 800.0, 1e-4);
        artist.click("Spot");
        artist.click("Unity");
        artist.choose("Unit in that tool", "lm, Reflector off");
        artist.type("Figure in that tool", "12566.4");
        QCOMPARE_NEAR(artist.find<QLineEdit>("Candelas").text().toDouble(), 1000.0, 1e-4);
    }
};

const Entry entry("everyday_files_test", runCases<EverydayFilesTest>);

} // namespace luxbench::test::everyday_files_test

#include "everyday_files_test.moc"
