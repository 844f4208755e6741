#include "core/scene/geometry/extent.h"
#include "tests/support/artist.h"
#include "tests/support/entry.h"

namespace luxbench::test::drawing_test {

/// Rooms, shapes, volumes and meters, drawn and edited in the plan.
class DrawingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Artist> artist_;

    void draw(const QString& menu, const QString& tool, const Vec3& from, const Vec3& to) const
    {
        artist_->chooseFromButton(menu, tool);
        artist_->dragInView(from, to);
    }

    void dragHandle(Handle::Kind kind, std::size_t index, const Vec3& shift) const
    {
        const Projection& projection = artist_->view().projection();
        for (const Handle& handle :
             handlesOf(artist_->scene(), artist_->document().selection(), projection)) {
            if (handle.kind == kind && handle.index == index) {
                artist_->dragInView(projection.toWorld(handle.pixel),
                                    projection.toWorld(handle.pixel) + shift);
                return;
            }
        }
        QFAIL("there is no such handle");
    }

    [[nodiscard]] double mapAt(const Vec3& point) const { return valueOf(artist_->view().valueAt(point)); }

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }
    void cleanup() { artist_.reset(); }

    /// An 800 lm bulb, 250 cm over the origin.
    void init()
    {
        artist_ = std::make_unique<Artist>();
        artist_->paste(
            actorText("PointLight", "Intensity=800\nIntensityUnits=Lumens\nRelativeLocation=(Z=250)"));
        artist_->document().edit("Widen",
                                 [](Scene& scene) { scene.workPlane.setCorners({-800, -400}, {800, 400}); });
        artist_->press(Qt::Key_Home);
    }

    void aRoomKeepsItsLightUntilADoorIsCut()
    {
        const double open = mapAt({400, 0, 0});
        draw("Draw", "Room", {-200, -200, 0}, {200, 200, 0});
        QCOMPARE(artist_->selected().room()->size, Vec3(400, 400, 300));
        QCOMPARE(mapAt({400, 0, 0}), 0.0);
        draw("Draw", "Door", {205, 0, 0}, {205, 0, 0});
        QCOMPARE_NEAR(mapAt({400, 0, 0}), open, 0.01);
        QCOMPARE(mapAt({400, 200, 0}), 0.0);

        artist_->type("Opening 1 Height", "50");
        QCOMPARE(mapAt({400, 0, 0}), 0.0);
        artist_->click("Shadows");
        QCOMPARE_NEAR(mapAt({400, 0, 0}), open, 0.01);
        artist_->click("Remove opening 1");
        QVERIFY(artist_->selected().room()->openings.empty());
    }

    void bounceBrightensARoomAndSaysSo()
    {
        draw("Draw", "Room", {-200, -200, 0}, {200, 200, 0});
        const Lux direct = artist_->document().statistics().mean;
        artist_->click("Bounce");
        QVERIFY(artist_->document().statistics().mean > direct * 1.3);
        QVERIFY_CONTAINS(artist_->read("method"), "Lumen");
    }

    void aSideMovesAloneAndItsDoorStays()
    {
        draw("Draw", "Room", {-200, -200, 0}, {200, 200, 0});
        draw("Draw", "Door", {-100, 200, 0}, {0, 200, 0});
        dragHandle(Handle::Kind::Side, 1, {200, 0, 0});
        const Actor& room = artist_->selected();
        QCOMPARE(boundsOf(room).min(), Vec3(-200, -200, 0));
        QCOMPARE(boundsOf(room).max(), Vec3(400, 200, 300));
        QCOMPARE(room.transform.location.x() + room.room()->openings.at(0).offset.value(), -50.0);
    }

    void aBoxIsPickedByItsBodyAndCarriesALight()
    {
        draw("Draw", "Box", {300, 100, 0}, {500, 200, 0});
        artist_->clickAt({0, 0, 0});
        artist_->choose("Attached to", "Box");
        artist_->dragInView({350, 150, 0}, {350, -50, 0});
        QCOMPARE(artist_->selected().label, "Box");
        QVERIFY((artist_->scene().actors.front().transform.location - Vec3(0, -200, 250)).norm() < 5.0);
        artist_->press(QKeySequence::Undo);
        QCOMPARE(artist_->scene().actors.front().transform.location, Vec3(0, 0, 250));
    }

    void aPathDrawsItsThresholdsAndTakesCorners()
    {
        draw("Measure", "Path", {100, 300, 0}, {700, 300, 0});
        const std::vector<Contour>& thresholds = artist_->view().meterMarks().thresholds();
        QCOMPARE(thresholds.size(), 2U);
        // Facing the lamp from 120 cm up, 5 lx lies 326 cm out, and 1 lx 640 cm.
        QCOMPARE_NEAR(thresholds[0].segments.at(0).first.head<2>().norm(), 326.0, 0.02);
        QCOMPARE_NEAR(thresholds[1].segments.at(0).first.head<2>().norm(), 640.0, 0.02);

        QTest::mouseDClick(&artist_->view(), Qt::LeftButton, {},
                           artist_->view().projection().toPixel({400, 300, 0}).toPoint());
        dragHandle(Handle::Kind::Waypoint, 1, {0, -200, 0});
        QCOMPARE(artist_->selected().meter()->waypoints.size(), 3U);
        QCOMPARE(artist_->selected().meter()->waypoints[1].y(), -200.0);
    }

    void aVolumeShowsOnTheExposureMap()
    {
        draw("Draw", "Bounded volume", {300, -200, 0}, {700, 200, 0});
        for (const QString limit : {"Min", "Max"}) {
            artist_->click("Override " + limit + " Brightness");
            artist_->type(limit + " Brightness", "6");
        }
        artist_->choose("Map", "EV100");
        QCOMPARE(mapAt({500, 0, 0}), 6.0);
        // Outside it, auto exposure meters a grey card under the bulb's 10.1 lx.
        QCOMPARE_NEAR(mapAt({0, 0, 0}), std::log2(10.1 / 3.1416), 0.02);
        artist_->choose("Map", "radius overlap");
        QCOMPARE(mapAt({0, 0, 0}), 1.0);
    }
};

const Entry entry("drawing_test", runCases<DrawingTest>);

} // namespace luxbench::test::drawing_test

#include "drawing_test.moc"
