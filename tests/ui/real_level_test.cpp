#include "tests/support/artist.h"
#include "tests/support/entry.h"
#include "tests/support/level_scenes.h"
#include "ui/document/job.h"

#include <QTemporaryDir>

namespace luxbench::test::real_level_test {

namespace {

void pasteShadedFloor(Artist& artist)
{
    artist.paste(
        levelText(cubeText("Crate", 100, 50) + lampText("Lamp", 900, -100) + cubeText("Other", -200, 50)));
}

} // namespace

/// The window with a backdrop, and its work in the background.
class RealLevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void anInstanceIsPickedEditedAndSaved()
    {
        Artist artist;
        pasteShadedFloor(artist);
        QCOMPARE(artist.outlinerRows().size(), 3);
        const std::shared_ptr<const Scene> pasted = artist.document().stored();
        artist.clickAt({100.0, 0.0, 0.0});
        QCOMPARE(artist.selected().label, "Crate");
        QVERIFY(artist.document().stored() == pasted);

        artist.dragInView({100.0, 0.0, 0.0}, {100.0, 100.0, 0.0});
        QCOMPARE(artist.selected().transform.location.y(), 100.0);
        QCOMPARE(artist.outlinerRows().size(), 3);
        QVERIFY(artist.scene().backdrop == pasted->backdrop);

        const QTemporaryDir folder;
        artist.useFileDialog(QKeySequence::Save, folder.filePath("hall.luxbench"));
        QVERIFY(!artist.document().isModified());
        Scene saved = sceneAt(folder.filePath("hall.luxbench").toStdString());
        QCOMPARE(saved.actors.size(), 3U);
        QCOMPARE(labelled(saved, "Crate").transform.location.y(), 100.0);

        artist.press(QKeySequence::Delete);
        QCOMPARE(artist.outlinerRows().size(), 2);
        artist.press(QKeySequence::Undo);
        artist.press(QKeySequence::Undo);
        QVERIFY(artist.document().stored() == pasted);
    }

    void selectingAllTakesTheInstancesToo()
    {
        Artist artist;
        pasteShadedFloor(artist);
        artist.press(QKeySequence::SelectAll);
        artist.press(QKeySequence::Copy);
        QVERIFY_CONTAINS(artist.read("banner"), "1 light, 2 shapes");
    }

    void anEditDuringASaveIsStillUnsaved()
    {
        Artist artist;
        pasteShadedFloor(artist);
        const QTemporaryDir folder;
        artist.useFileDialog(QKeySequence::Save, folder.filePath("hall.luxbench"));
        artist.type("Intensity", "5");
        // No events run between these, so the save cannot have ended yet.
        QVERIFY(artist.window().files().save());
        artist.document().edit("Later",
                               [](Scene& scene) { labelled(scene, "Lamp").light()->intensity = 6.0; });
        artist.settle();
        QVERIFY(artist.document().isModified());
        Scene saved = sceneAt(folder.filePath("hall.luxbench").toStdString());
        QCOMPARE(labelled(saved, "Lamp").light()->intensity, 5.0);
    }

    void anExceptionBecomesANoticeAndTheSceneStays()
    {
        Artist artist;
        const Scene before = artist.scene();
        Job job(&artist.window());
        job.start([](const std::stop_token&, const Job::Post&) {
            throw std::runtime_error("the disc is on fire");
        });
        artist.settle();
        QVERIFY_CONTAINS(artist.read("banner"), "the disc is on fire");

        artist.document().edit("Half an edit", [](Scene& scene) {
            scene.actors.clear();
            throw std::bad_alloc();
        });
        artist.settle();
        QVERIFY_CONTAINS(artist.read("banner"), "memory");
        QVERIFY(artist.scene() == before);
    }

    void onlyAQueueKeepsOlderWork()
    {
        for (const Job::Mode mode : {Job::Mode::Replace, Job::Mode::Queue}) {
            QList<int> shown;
            Job job(nullptr, mode);
            for (const int number : {1, 2, 3}) {
                job.start([&shown, number](const std::stop_token&, const Job::Post& post) {
                    post([&shown, number] { shown << number; });
                });
            }
            job.finish();
            QCOMPARE(shown, mode == Job::Mode::Queue ? QList({1, 2, 3}) : QList({3}));
        }
    }
};

const Entry entry("real_level_test", runCases<RealLevelTest>);

} // namespace luxbench::test::real_level_test

#include "real_level_test.moc"
