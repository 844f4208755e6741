#include "core/base/csv.h"
#include "core/base/maths.h"
#include "core/exposure/exposure_stack.h"
#include "core/metering/meter_places.h"
#include "core/metering/meter_text.h"
#include "tests/support/entry.h"
#include "tests/support/meter_scenes.h"
#include "tests/support/support.h"

namespace luxbench::test::meters_test {

namespace {

std::vector<MeterReading> readingsOf(const Scene& scene)
{
    return valueOf(readMeters(lightFieldOf(scene), scene.actors));
}

QString summaryOfLast(const Scene& scene)
{
    return QString::fromStdString(summaryOf(readingsOf(scene).back()).english());
}

} // namespace

/// Meters, paths and zones against closed forms.
class MetersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStealthPathReadsTheWorkedFigures()
    {
        Scene scene = stealthScene();
        const PathReading path = valueOf(readingsOf(scene).front().path);
        for (const auto& [distance, lux] :
             {std::pair(0.0, 37.65), {200.0, 11.12}, {400.0, 3.377}, {600.0, 1.243}, {800.0, 0.313}}) {
            QCOMPARE(path.sampleNear(Centimetres(distance)).distance.value(), distance);
            QCOMPARE_NEAR(path.sampleNear(Centimetres(distance)).raw, lux, 2e-3);
        }
        QCOMPARE(summaryOfLast(scene), "lit until 326 cm, hidden from 640 cm");
        QCOMPARE_NEAR(path.crossings.at(1).seconds, 640.0 / 150.0, 2e-3);

        scene.actors[0].light()->attenuationRadius = Centimetres(600.0);
        QCOMPARE(summaryOfLast(scene), "lit until 299 cm, hidden from 460 cm");
        scene.actors[0].light()->attenuationRadius = Centimetres(1e6);
        QCOMPARE(summaryOfLast(scene), "lit until 332 cm, hidden from 787 cm");
    }

    void exposureMovesNoReading()
    {
        Scene scene = stealthScene();
        addBlock(scene, {0.0, 0.0, -50.0}, {5000.0, 5000.0, 100.0});
        addTo(scene, ActorKind::Meter, {100.0, 0.0, 100.0}).meter()->sensor = MeterSensor::Omnidirectional;
        const std::string before = readingsAsCsv(readingsOf(scene));
        ExposureOverrides brighter;
        brighter[ExposureField::Bias] = 6.0;
        setExposureAt(scene, Vec3::Zero(), brighter);
        QCOMPARE(readingsAsCsv(readingsOf(scene)), before);
    }

    void aShadowsEdgeCrossesBothThresholdsAtOnce()
    {
        // From 250 cm, the far top edge of a wall at x = 110, z = 200 lands on z = 120 at 110 * 130 / 50.
        // Its near bottom edge, at x = 100 and z = 150, lands at 130.
        Scene scene = stealthScene();
        addBlock(scene, {105.0, 0.0, 175.0}, {10.0, 400.0, 50.0});
        QCOMPARE(summaryOfLast(scene),
                 "lit until 130 cm, hidden from 130 to 286 cm, lit from 286 to 326 cm, hidden from 640 cm");
        scene.transport.hasShadows = false;
        QCOMPARE(summaryOfLast(scene), "lit until 326 cm, hidden from 640 cm");
    }

    void theBrightestLightIsOneThatReaches()
    {
        Scene scene;
        addBulb(scene, {300.0, 0.0, 0.0}, 1000.0);
        addBulb(scene, {0.0, -200.0, 0.0}, 10.0);
        const std::array points{Vec3(Vec3::Zero())};
        QVERIFY(towardBrightestLights(lightFieldOf(scene), points).front().isApprox(Vec3::UnitX()));
        addBlock(scene, {150.0, 0.0, 0.0}, {10.0, 100.0, 100.0});
        QVERIFY(towardBrightestLights(lightFieldOf(scene), points).front().isApprox(-Vec3::UnitY()));
    }

    void aPathCanFaceAheadRoundACorner()
    {
        Scene scene;
        addBulb(scene, {500.0, 0.0, 0.0}, 100.0);
        Meter& meter = *addTo(scene, ActorKind::Path, Vec3::Zero()).meter();
        meter.waypoints = {Vec3::Zero(), Vec3(300.0, 0.0, 0.0), Vec3(300.0, 0.0, 0.0),
                           Vec3(300.0, 400.0, 0.0)};
        meter.facing = PathFacing::Ahead;
        const PathReading path = valueOf(readingsOf(scene).front().path);
        QCOMPARE(path.length().value(), 700.0);
        QCOMPARE_NEAR(path.sampleNear(Centimetres(100.0)).raw, 100.0 / 16.0, 1e-3);
        QCOMPARE(path.sampleNear(Centimetres(500.0)).raw, 0.0);
        QCOMPARE(path.sampleNear(Centimetres(500.0)).point, Vec3(300.0, 200.0, 0.0));
    }

    void aPathThatGoesNowhereHasOneSample()
    {
        Scene scene = stealthScene();
        scene.actors[1].meter()->waypoints.clear();
        QCOMPARE_NEAR(readingsOf(scene).front().raw, 37.65, 1e-3);
        QCOMPARE(summaryOfLast(scene), "lit all the way");
    }

    void thresholdsAreCirclesRoundTheLamp()
    {
        const Scene scene = stealthScene();
        const std::vector<Contour> contours = thresholdContours(
            lightFieldOf(scene), scene.actors[1], levelGrid({-900.0, -900.0}, {900.0, 900.0}, {}, 300, 300));
        QCOMPARE(contours.size(), 2U);
        for (const auto& [contour, radius] : {std::pair(contours[0], 326.0), {contours[1], 640.0}}) {
            QVERIFY(contour.segments.size() > 100);
            for (const auto& segment : contour.segments) {
                QCOMPARE_NEAR(segment.first.norm(), radius, 3e-3);
            }
        }
    }

    void sharesAddUpAndAreRankedInStops()
    {
        Scene scene;
        const ActorId fill = addBulb(scene, {0.0, 0.0, 200.0}, 100.0).id;
        const ActorId key = addBulb(scene, {0.0, 0.0, 100.0}, 100.0).id;
        addBulb(scene, {0.0, 0.0, -100.0}, 100.0);
        addTo(scene, ActorKind::Meter, Vec3::Zero());
        const MeterReading reading = readingsOf(scene).front();
        QCOMPARE_NEAR(reading.raw, 125.0, 1e-3);
        QCOMPARE(reading.shares.size(), 2U);
        QCOMPARE(reading.shares[0].light, key);
        QCOMPARE(reading.shares[1].light, fill);
        QCOMPARE_NEAR(reading.shares[0].share.value(), 0.8, 1e-3);
        QCOMPARE_NEAR(reading.shares[1].fromBrightest.value(), -2.0, 1e-3);
    }

    void aDirectionalMeterAveragesItsView()
    {
        Scene scene = sunlitFloor(1000.0);
        Actor& meter = addTo(scene, ActorKind::Meter, {0.0, 0.0, 10.0});
        meter.meter()->sensor = MeterSensor::Directional;
        meter.transform.rotation = {.pitch = Degrees(-90.0)};
        QCOMPARE_NEAR(readingsOf(scene).front().raw, 500.0 / pi, 1e-3);
        meter.transform.rotation = {};
        QCOMPARE_NEAR(readingsOf(scene).front().raw, 250.0 / pi, 2e-3);
    }

    void anOmnidirectionalMeterWeighsBySolidAngle()
    {
        // A square of half side a, seen from d, covers 4 asin(a² / (a² + d²)). Plain pixels would give 1/24.
        Scene scene;
        addBlock(scene, {0.0, 0.0, 100.5}, {100.0, 100.0, 1.0}, 0.0).shape()->emission = Nits(1000.0);
        addTo(scene, ActorKind::Meter, Vec3::Zero()).meter()->sensor = MeterSensor::Omnidirectional;
        QCOMPARE_NEAR(readingsOf(scene).front().raw, 1000.0 * std::asin(0.2) / pi, 2e-3);
    }

    void normalisingIsLogarithmicAndMayBeShared()
    {
        Scene scene;
        addBulb(scene, {0.0, 0.0, 1000.0}, 100.0);
        for (const double below : {100.0, 200.0, 1600.0, 800.0}) {
            addTo(scene, ActorKind::Meter, {0.0, 0.0, 1000.0 - below}).meter()->sharesCalibration =
                below != 800.0;
        }
        Meter& other = *addTo(scene, ActorKind::Meter, Vec3::Zero()).meter();
        other.sensor = MeterSensor::Directional;
        other.sharesCalibration = true;
        const std::vector<MeterReading> readings = readingsOf(scene);
        QCOMPARE(readings[0].normalised(), 1.0);
        QCOMPARE_NEAR(valueOf(readings[1].normalised()), 0.75, 1e-3);
        QCOMPARE(readings[2].normalised(), 0.0);
        QVERIFY(!readings[3].normalised());
        QVERIFY(!readings[4].normalised());
        QCOMPARE_NEAR(valueOf(Calibration{0.0, 1000.0}.normalised(1.0)), 0.5, 1e-9);
    }

    void smoothingFollowsTheFirstOrderLag()
    {
        QCOMPARE_NEAR(smoothedAfter(0.0, 1.0, 1.0, 0.25, 0.25), 1.0 - std::exp(-1.0), 1e-12);
        QCOMPARE_NEAR(smoothedAfter(0.0, 0.0, 100.0, 100.0, 2.0), 98.0, 1e-12);
        QCOMPARE(smoothedAfter(5.0, 6.0, 7.0, 0.1, 0.0), 7.0);

        // Walking into a wall's shadow at 130 cm, 150 cm/s for 0.25 s make a decay length of 37.5 cm.
        Scene scene = stealthScene();
        addBlock(scene, {105.0, 0.0, 175.0}, {10.0, 400.0, 50.0});
        const PathReading path = valueOf(readingsOf(scene).front().path);
        const PathSample& early = path.sampleNear(Centimetres(150.0));
        const PathSample& late = path.sampleNear(Centimetres(225.0));
        QCOMPARE_NEAR(late.smoothed / early.smoothed, std::exp(-2.0), 1e-6);
        QCOMPARE_NEAR(valueOf(late.smoothedNormalised) / valueOf(early.smoothedNormalised), std::exp(-2.0),
                      1e-6);
    }

    void aZoneReadsTheCorridorHoweverItIsTurned()
    {
        Scene scene = sceneAt(dataPath("corridor.t3d"));
        Actor& zone = addTo(scene, ActorKind::Zone, {1000.0, 0.0, 0.0});
        zone.transform.rotation.yaw = Degrees(90.0);
        zone.meter()->length = Centimetres(240.0);
        zone.meter()->width = Centimetres(2000.0);
        QCOMPARE(summaryOfLast(scene), "mean 103 lx, min 48.7, max 131, uniformity 0.473");
        zone.transform.rotation.roll = Degrees(180.0);
        QCOMPARE(readingsOf(scene).front().raw, 0.0);
    }

    void csvKeepsALabelAsText()
    {
        Scene scene = stealthScene();
        scene.actors[1].label = "=1+1, \"guard\"";
        const std::string csv = readingsAsCsv(readingsOf(scene)).substr(csvByteOrderMark.size());
        QVERIFY(csv.find("\"'=1+1") != std::string::npos);
        const std::vector<CsvRow> rows = valueOf(readCsv(csv, ','));
        QCOMPARE(rows.size(), 162U);
        QCOMPARE(rows[1].cells.front(), scene.actors[1].label);
        QCOMPARE(rows[1].cells.back(), "lit");
        QCOMPARE(rows.back().cells.back(), "hidden");
    }

    void aStoppedReadingIsEmpty()
    {
        const Scene scene = stealthScene();
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!readMeters(lightFieldOf(scene), scene.actors, {.stop = stop.get_token()}));
    }
};

const Entry entry("meters_test", runCases<MetersTest>);

} // namespace luxbench::test::meters_test

#include "meters_test.moc"
