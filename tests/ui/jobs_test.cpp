#include "core/advice/real_world/daylight.h"
#include "core/exposure/exposure_holder.h"
#include "core/scene/lighting.h"
#include "core/scene/looks.h"
#include "tests/support/artist.h"
#include "tests/support/entry.h"
#include "ui/shell/dock_layout.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QListWidget>
#include <QSlider>
#include <QTemporaryDir>

namespace luxbench::test::jobs_test {
namespace {

/// With LUXBENCH_PICTURES set to a folder, each stage is saved there, to be looked at.
void look(Artist& artist, const QString& stage)
{
    if (const QString folder = qEnvironmentVariable("LUXBENCH_PICTURES"); !folder.isEmpty()) {
        artist.window().grab().save(QString("%1/%2-%3.png").arg(folder, stage).arg(artist.window().width()));
    }
}

void use(Artist& artist, const char* toolKeys, const Vec3& from, const Vec3& to)
{
    artist.press(QKeySequence(toolKeys));
    from == to ? artist.clickAt(from) : artist.dragInView(from, to);
}

void resizeForRow(Artist& artist)
{
    QFETCH_GLOBAL(QSize, screen);
    artist.window().resize(screen);
    artist.window().findChild<DockLayout*>()->reset();
    artist.settle();
}

double candelasOfLight(const Scene& scene, ActorId id)
{
    return valueOf(knownCandelas(*scene.find(id), scene.engine())).value();
}

} // namespace

/// Whole jobs, each within the steps that it may take.
class JobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("small") << QSize(1366, 768);
        QTest::newRow("large") << QSize(1920, 1080);
    }

    void initTestCase() { prepareApplication(); }

    void aHotelRoomFromNothing()
    {
        Artist artist;
        resizeForRow(artist);
        artist.press(QKeySequence::New);
        use(artist, "Shift+R", {-300, -250, 0}, {300, 250, 0});
        use(artist, "Shift+I", {300, 0, 0}, {300, 0, 0});
        use(artist, "Shift+B", {140, -240, 0}, {280, -170, 0});
        artist.type("Size Z", "0.76 m");
        artist.showTab("Library");
        artist.type("Search presets", "bedside");
        artist.apply("Use the preset");
        artist.type("Location Z", "70");
        artist.dragInView(artist.selected().transform.location, {-260, -120, 0});
        artist.press(QKeySequence("Ctrl+D"));
        artist.dragInView(artist.selected().transform.location, {-260, 120, 0});
        look(artist, "hotel-lamps");
        use(artist, "2", {210, -200, 0}, {210, -200, 0});
        artist.type("Location Z", "2.9 m");
        const ActorId downlight = artist.selected().id;
        artist.useFileDialog(QKeySequence::Open, QString::fromStdString(dataPath("wall-washer.ies")));
        artist.type("Lux where it shines", "300");
        look(artist, "hotel-downlight");
        use(artist, "1", {0, 0, 0}, {0, 0, 0});
        artist.type("Location Z", "2.6 m");
        artist.type("Lux on the work plane", "50");
        artist.clickAt(artist.scene().find(downlight)->transform.location);
        artist.type("Lux where it shines", "300");
        use(artist, "Shift+C", {-250, 200, 0}, {200, -150, 0});
        QCOMPARE(artist.selected().transform.location.z(), 150.0);
        artist.showTab("Exposure");
        artist.apply("Middle grey by EV100");
        artist.click("Copy for Unreal");
        qInfo("%d steps", artist.steps());
        QVERIFY(artist.steps() <= 40);

        QCOMPARE_NEAR(artist.document().statistics().mean.value(), 50.0, 0.1);
        QCOMPARE_NEAR(illuminance(lightFieldOf(artist.scene()), {210, -200, 76.5}, Vec3::UnitZ()).value(),
                      300.0, 0.03);
        const Scene pasted = sceneOf(QApplication::clipboard()->text().toStdString()).scene;
        QCOMPARE(std::ranges::count_if(pasted.actors, &Actor::isLocalLight), 4);
        artist.click("Both");
        look(artist, "hotel-done");
    }

    void aDarkPlaceInARealLevelIsMendedAndOnlyThatIsSent()
    {
        SKIP_WITHOUT_SHARED_FILES();
        Artist artist;
        resizeForRow(artist);
        artist.useFileDialog(
            QKeySequence::Open,
            QDir(sharedPath("real/museum").c_str()).entryInfoList({"*.uproject"}).front().absoluteFilePath());
        QVERIFY(artist.visible("banner") == nullptr);
        look(artist, "level-open");
        artist.showPage("Review", "Floors");
        const QString before = artist.read("floorSummary");
        QVERIFY_CONTAINS(before, "look black");
        QVERIFY_CONTAINS(artist.read("floors"), "Some meshes are missing");
        artist.clickCell("Places", 0);
        look(artist, "level-dark");
        artist.apply("Fill light");
        QVERIFY(artist.read("floorSummary") != before);
        QCOMPARE(artist.find<QPushButton>("Copy for Unreal").text(), "Send 1 change");
        artist.click("Copy for Unreal");
        look(artist, "level-sent");
        qInfo("%d steps", artist.steps());
        QVERIFY(artist.steps() <= 10);
        QCOMPARE(artist.rowsOf("Changes to send").size(), 1);
        QVERIFY(!QApplication::clipboard()->text().trimmed().contains('\n'));
    }

    void noonBesideSunsetAsPictures()
    {
        const QTemporaryDir folder;
        Artist artist;
        resizeForRow(artist);
        artist.press(QKeySequence::New);
        use(artist, "Shift+R", {-300, -250, 0}, {300, 250, 0});
        use(artist, "Shift+I", {-100, 250, 0}, {150, 250, 0});
        artist.useMenu("Daylight");
        artist.showTab("Exposure");
        artist.click("Add a volume for the room");
        artist.apply("Middle grey by EV100");
        const ActorId inside = artist.selected().id;
        look(artist, "day-inside");
        artist.press(QKeySequence("Shift+L"));
        auto& hour = artist.find<QSlider>("Hour");
        artist.drag(hour, {hour.width() * 13.0 / 24.0, hour.height() / 2.0},
                    {hour.width() * 17.6 / 24.0, hour.height() / 2.0});
        artist.apply("Middle grey by EV100");
        artist.click("Compare");
        look(artist, "day-sunset");
        const int stepsToCompare = artist.steps();

        artist.useFileDialog([&artist] { artist.click("Save the picture…"); }, folder.filePath("looks.png"));
        qInfo("%d steps", artist.steps());
        QVERIFY(stepsToCompare < artist.steps() && artist.steps() <= 18);

        const QImage both(folder.filePath("looks.png"));
        QCOMPARE(both.width(), 1600);
        QVERIFY(both.copy(0, 0, 800, 400) != both.copy(800, 0, 800, 400));
        const Scene noon = withLook(artist.scene(), 0);
        QVERIFY(sunOf(noon)->transform.rotation.pitch <
                sunOf(artist.scene())->transform.rotation.pitch - Degrees(20.0));
        QVERIFY(exposureOfHolder(noon, inside).settings != exposureAt(noon, {5000, 0, 150}).settings);
        if (const QString pictures = qEnvironmentVariable("LUXBENCH_PICTURES"); !pictures.isEmpty()) {
            both.save(pictures + "/day-pair.png");
        }
    }

    void threeQuickQuestions_data()
    {
        QTest::addColumn<bool>("isSmall");
        QTest::newRow("whole window") << false;
        QTest::newRow("small window") << true;
    }

    void threeQuickQuestions()
    {
        QFETCH(bool, isSmall);
        Artist artist;
        resizeForRow(artist);
        if (isSmall) {
            artist.press(QKeySequence("Ctrl+M"));
        }
        const auto answerTo = [&artist](const QString& question) {
            artist.press(QKeySequence("Ctrl+K"));
            QTest::keyClicks(QApplication::focusWidget(), question);
            artist.settle();
            look(artist, "quick-" + question.left(3));
            return artist.rowsOf("quickAnswers").front();
        };
        // 800 / 4π, and log2(300 / π) with the default compensation of 1.
        QCOMPARE(answerTo("800 lm").left(7), "63.7 cd");
        QCOMPARE(answerTo("300 lx").left(10), "EV100 7.58");
        const double candelas = candelasOfLight(artist.scene(), artist.selected().id);
        const QString advice = answerTo("radius");
        QTest::keyClick(&artist.find("Quick"), Qt::Key_Return);
        QVERIFY_CONTAINS(advice, readable(artist.selected().light()->attenuationRadius.value()));
        QCOMPARE(*artist.document().history().undoLabel(), "Attenuation Radius");
        QCOMPARE(candelasOfLight(artist.scene(), artist.selected().id), candelas);
    }
};

const Entry entry("jobs_test", runCases<JobsTest>);

} // namespace luxbench::test::jobs_test

#include "jobs_test.moc"
