#include "core/review/finding.h"
#include "core/review/review.h"
#include "core/scene/edits/edits.h"
#include "core/scene/lighting.h"
#include "core/scene/looks.h"
#include "tests/support/artist.h"
#include "tests/support/entry.h"
#include "ui/common/actor_table.h"
#include "ui/mixer/mixer_model.h"
#include "ui/shell/work_tabs.h"
#include "ui/widgets/chart.h"

#include <QApplication>
#include <QClipboard>
#include <QCoreApplication>
#include <QDockWidget>
#include <QEvent>
#include <QLabel>
#include <QLineF>
#include <QListWidget>
#include <QPolygon>
#include <QSlider>

namespace luxbench::test::working_test {
namespace {

void pasteCorridor(Artist& artist)
{
    artist.paste(valueOf(readFile(dataPath("corridor.t3d"))));
}

void editCell(Artist& artist, int row, int column, const QString& text)
{
    auto& table = artist.find<ActorTable>("Light mixer");
    table.edit(table.model()->index(row, column));
    auto* line = table.findChild<QLineEdit*>();
    QTest::keyClicks(line, text);
    QTest::keyClick(line, Qt::Key_Return);
    artist.settle();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

double meanLux(Artist& artist)
{
    return artist.document().statistics().mean.value();
}

} // namespace

class WorkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void onlyTheTickedChangesAreSentAndOneIsReverted()
    {
        Artist artist;
        auto& send = artist.find<QPushButton>("Copy for Unreal");
        QCOMPARE(send.text(), "Copy for Unreal");
        pasteCorridor(artist);
        QCOMPARE(send.text(), "No changes to send");
        artist.clickInOutliner(0);
        artist.clickInOutliner(4, Qt::ShiftModifier);
        artist.type("Attenuation Radius", "9 m");
        QCOMPARE(send.text(), "Send 5 changes");
        artist.showTab("Changes (5)");
        QVERIFY_CONTAINS(artist.rowsOf("Changes to send").front(), "Attenuation Radius | 700 cm | 900 cm");
        artist.clickCell("Changes to send", 0);
        QCOMPARE(send.text(), "Send 4 changes");
        artist.clickCell("Changes to send", 1, 5);
        QCOMPARE(QApplication::clipboard()->text(), "900.000000");
        artist.clickCell("Changes to send", 1, 6);
        QCOMPARE(artist.scene().actors[1].light()->attenuationRadius.value(), 700.0);
        artist.click("Copy for Unreal");
        QVERIFY_CONTAINS(artist.read("banner"), "changes 3 lights");
    }

    void pastingTheSameLightsOffersToUpdateThem()
    {
        Artist artist;
        pasteCorridor(artist);
        const double lux = meanLux(artist);
        const QString doubled = QString::fromStdString(valueOf(readFile(dataPath("corridor.t3d"))))
                                    .replace("Intensity=3000", "Intensity=6000");
        artist.answer([&] { artist.paste(doubled.toStdString()); }, "Update them");
        QCOMPARE(artist.scene().actors.size(), 6U);
        QCOMPARE_NEAR(meanLux(artist), 2.0 * lux, 1e-4);
        artist.answer([&] { pasteCorridor(artist); }, "Add as copies");
        QCOMPARE_NEAR(meanLux(artist), 3.0 * lux, 1e-4);
    }

    void theMixerEditsGroupsDimsAndMutes()
    {
        Artist artist;
        pasteCorridor(artist);
        const double lux = meanLux(artist);
        artist.showTab("Lights");
        artist.press(QKeySequence::SelectAll);
        editCell(artist, 2, MixerModel::IntensityColumn, "*2");
        QCOMPARE_NEAR(meanLux(artist), 2.0 * lux, 1e-4);
        editCell(artist, 2, MixerModel::KelvinColumn, "2700");
        QVERIFY(artist.scene().actors[5].light()->usesTemperature);

        artist.document().select({artist.scene().actors[0].id, artist.scene().actors[1].id});
        editCell(artist, 0, MixerModel::GroupColumn, "Door");
        artist.press(Qt::Key_Escape);
        artist.choose("Group", "Door");
        artist.type("Dimmer", "-2");
        QCOMPARE_NEAR(artist.scene().actors[1].light()->intensity, 1500.0, 1e-9);
        QCOMPARE(artist.scene().actors[2].light()->intensity, 6000.0);

        const Scene before = artist.scene();
        artist.clickCell("Light mixer", 3, MixerModel::SoloColumn);
        QCOMPARE(lightFieldOf(*artist.document().litSnapshot()).emitters.size(), 1U);
        artist.clickCell("Light mixer", 3, MixerModel::SoloColumn);
        artist.clickCell("Light mixer", 4, MixerModel::MuteColumn);
        QCOMPARE(lightFieldOf(*artist.document().litSnapshot()).emitters.size(), 5U);
        QVERIFY(artist.scene() == before);
        artist.press(QKeySequence("Ctrl+H"));
        QVERIFY(artist.document().hidden().empty());
    }

    void theExposureGoesToTheSelectedVolumeAndOverridesOnlyItsLimits()
    {
        Artist artist;
        pasteCorridor(artist);
        artist.showTab("Exposure");
        artist.apply("Middle grey by EV100");
        const Actor unbound = artist.scene().actors.back();
        QCOMPARE(std::ranges::count_if(
                     exposureFields,
                     [&](ExposureField field) { return (*unbound.overrides())[field].has_value(); }),
                 2);
        for (const FindingGroup& group : valueOf(reviewOf(artist.document().stored())).groups) {
            QFAIL(group.sentence().english().c_str());
        }
        artist.press(QKeySequence("Shift+V"));
        artist.dragInView({0, -200, 0}, {2000, 200, 0});
        const Actor bounded = artist.selected();
        artist.document().select({unbound.id});
        artist.type("Lux on the card", "5000");
        artist.apply("Middle grey by EV100");
        QVERIFY(*artist.scene().find(bounded.id) == bounded);
        QVERIFY(*artist.scene().find(unbound.id) != unbound);
    }

    void aToolStaysArmedAndAMeterLandsOnTheDesk()
    {
        Artist artist;
        artist.chooseFromButton("Draw", "Box");
        artist.chooseFromButton("Draw", "Box");
        QVERIFY(artist.view().isPlacing() && artist.find("Draw").property("armed").toBool());
        artist.dragInView({400, 150, 0}, {600, 300, 0});
        QVERIFY(!artist.find("Draw").property("armed").toBool());
        artist.type("Size Z", "76");
        artist.chooseFromButton("Measure", "Meter");
        artist.clickAt({450, 280, 0});
        QVERIFY(std::abs(artist.selected().transform.location.z() - 76.0) <= 1.0);
    }

    void aNewLightHangsAsHighAsTheLastButUnderTheCeiling()
    {
        Artist artist;
        artist.press(QKeySequence::New);
        artist.chooseFromButton("Draw", "Room");
        artist.dragInView({-300, -250, 0}, {0, 250, 0});
        artist.type("Inside Size Z", "300");
        const auto heightOfNewLight = [&artist](const Vec3& inPlan) {
            artist.view().setFocus();
            artist.press(Qt::Key_1);
            artist.clickAt(inPlan);
            return artist.selected().transform.location.z();
        };
        QCOMPARE(heightOfNewLight({200, -100, 0}), 250.0);
        artist.type("Location Z", "8 m");
        QCOMPARE(heightOfNewLight({200, 100, 0}), 800.0);
        QCOMPARE(heightOfNewLight({-150, -100, 0}), 260.0);
        artist.type("Location Z", "295");
        QCOMPARE(heightOfNewLight({-150, 100, 0}), 295.0);
    }

    void theWipeFollowsADragOnThePicture()
    {
        Artist artist;
        artist.click("+ Look");
        artist.click("Compare");
        artist.click("Wipe");
        auto& canvas = artist.find<QLabel>("comparison");
        QTRY_VERIFY_WITH_TIMEOUT(!canvas.pixmap().isNull(), 60'000);
        const QPointF middle = QRectF(canvas.rect()).center();
        artist.drag(canvas, middle, middle - QPointF(canvas.pixmap().width() / 4.0, 0.0));
        const auto* wipe = canvas.window()->findChild<QSlider*>();
        QCOMPARE_NEAR(1.0 * wipe->value() / wipe->maximum(), 0.25, 0.03);
    }

    void longNamesPushNoPanelAside()
    {
        Artist artist;
        artist.window().resize(1366, 768);
        artist.document().edit("Set up", [](Scene& scene) {
            placeActor(scene, ActorKind::CineCamera, {0, 0, 150});
            addLook(scene);
        });
        auto& tabs = artist.find<WorkTabs>();
        const auto leastWidths = [&] {
            QStringList widths;
            const auto note = [&](const QString& where) {
                artist.settle();
                widths << where + " " + QString::number(artist.window().minimumSizeHint().width());
            };
            for (const char* view : {"Camera", "Both", "Plan"}) {
                artist.click(view);
                note(view);
            }
            for (const QString& page : tabs.pageNames()) {
                tabs.showPage(page);
                note(page);
            }
            return widths.join(", ");
        };
        leastWidths(); // Pages are built when they are first shown.
        const QString before = leastWidths();
        artist.document().edit("Rename", [](Scene& scene) {
            const std::string tail(120, 'x');
            for (Actor& actor : scene.actors) {
                actor.label += tail;
                actor.folder = tail;
            }
            scene.looks.front().name += tail;
        });
        QCOMPARE(leastWidths(), before);
    }

    void looksAreFlippedAndTheSmallWindowLeavesTheLayout()
    {
        Artist artist;
        const double lux = meanLux(artist);
        artist.click("+ Look");
        artist.type("Intensity", "*4");
        QVERIFY(meanLux(artist) > 1.2 * lux);
        artist.view().setFocus();
        artist.press(Qt::Key_L);
        QCOMPARE_NEAR(meanLux(artist), lux, 1e-4);

        const auto layout = [&artist] {
            return QList{artist.find("outlinerDock").geometry(), artist.find("detailsDock").geometry(),
                         artist.find("toolsDock").geometry()};
        };
        const QList<QRect> before = layout();
        for (const char* keys : {"Ctrl+M", "Ctrl+Space"}) {
            artist.press(QKeySequence(keys));
            QVERIFY(artist.visible("falloff") == nullptr);
            artist.press(QKeySequence(keys));
            QCOMPARE(layout(), before);
        }
    }

    void aCommandIsFoundByItsNameAndALampGoesOnTheSelectedLight()
    {
        Artist artist;
        artist.type("Quick", "audit cost");
        QCOMPARE(artist.rowsOf("Costs").size(), 4);
        const Actor before = artist.selected();
        artist.showTab("Library");
        artist.type("Search presets", "bedside");
        artist.click("Use on the selected light");
        QVERIFY(artist.selected().transform == before.transform);
        // The middle of 300 and 500 lm, in stops.
        QCOMPARE_NEAR(
            valueOf(emittedFlux(valueOf(emitterOf(artist.selected(), artist.scene().project, nullptr))))
                .value(),
            387.3, 0.01);
    }

    void aNewSceneForgetsTheLastProjectsSettings()
    {
        Artist artist;
        Scene scene = artist.scene();
        scene.project.localHighlightContrast = 0.8;
        artist.document().reset(scene);
        artist.press(QKeySequence::New);
        QVERIFY(!artist.scene().project.localHighlightContrast);
    }

    void bothChartLibrariesDrawTheSameCurve()
    {
        for (const bool isPolar : {false, true}) {

            for (const Chart::Library library :
                 {Chart::Library::QtChartsIfPresent, Chart::Library::CustomPlot}) {
                Chart chart("Test", isPolar, library);
                chart.resize(300, 300);
                chart.showData({.x = {0.0, 360.0},
                                .y = {0.0, 10.0, 5.0},
                                .series = {{ChartData::Series::Kind::Line,
                                            QPen(Qt::red, 3.0),
                                            {{80.0, 8.0}, {90.0, 8.0}, {100.0, 8.0}},
                                            "Red"}}});
                chart.show();
                QVERIFY(QTest::qWaitForWindowExposed(&chart));
                QCoreApplication::processEvents();
                const QImage picture = chart.grab().toImage();
                QPolygon red;
                for (int pixel = 0; pixel < 300 * 300; ++pixel) {
                    if (picture.pixelColor(pixel % 300, pixel / 300) == Qt::red) {
                        red << QPoint(pixel % 300, pixel / 300);
                    }
                }
                QVERIFY(red.size() > 10);
                // To the right of a polar chart's middle, and in the upper left of the other.
                QVERIFY(QLineF(red.boundingRect().center(), isPolar ? QPointF(260, 150) : QPointF(85, 65))
                            .length() < 30.0);
            }
        }
    }
};

const Entry entry("working_test", runCases<WorkingTest>);

} // namespace luxbench::test::working_test

#include "working_test.moc"
