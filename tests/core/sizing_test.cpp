#include "core/advice/radii/radius_advice.h"
#include "core/base/maths.h"
#include "core/exposure/grey_card.h"
#include "core/solver/beam.h"
#include "core/solver/contours.h"
#include "core/solver/solve.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

namespace luxbench::test::sizing_test {
using enum ExposureField;

namespace {

LuxStatistics corridorStatistics(const Scene& scene)
{
    return statisticsOf(
        valueOf(solveGrid(lightFieldOf(scene), gridOf({.from = {0, -120}, .to = {2000, 120}}))).lux);
}

ExposureSettings photograph(double bias)
{
    ExposureSettings settings = engineDefaultExposure(true);
    settings[Method] = static_cast<double>(MeteringMode::Manual);
    settings[Aperture] = 2.8;
    settings[Iso] = 800.0;
    settings[Bias] = bias;
    return settings;
}

Emitter lamp(Light light)
{
    light.unit = IntensityUnit::Candelas;
    light.intensity = 100.0;
    return makeEmitter(light, {}, newestEngine());
}

} // namespace

class SizingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCorridorGivesItsKnownAnswers()
    {
        Scene scene = sceneAt(dataPath("corridor.t3d"));
        const LuxStatistics statistics = corridorStatistics(scene);
        QCOMPARE_NEAR(statistics.mean.value(), 102.86, 1e-4);
        QCOMPARE_NEAR(statistics.least.value(), 48.65, 1e-4);
        QCOMPARE_NEAR(statistics.most.value(), 131.46, 1e-4);
        QCOMPARE_NEAR(statistics.uniformity(), 0.473, 1e-3);
        for (const auto& [radius, mean] : {std::pair(1000.0, 111.0), {400.0, 38.9}, {305.0, 0.44}}) {
            for (Actor& actor : scene.actors) {
                actor.light()->attenuationRadius = Centimetres(radius);
            }
            QCOMPARE_NEAR(corridorStatistics(scene).mean.value(), mean, 0.01);
        }
    }

    void theHallMatchesRadiance()
    {
        SKIP_WITHOUT_SHARED_FILES();
        const LightField field = lightFieldOf(sceneAt(sharedPath("scenes/hall.t3d")));
        QCOMPARE_NEAR(
            statisticsOf(valueOf(solveGrid(field, levelGrid({0, 0}, {4000, 4000}, {}, 256, 256))).lux)
                .mean.value(),
            21.002, 1e-3);
        QCOMPARE_NEAR(illuminance(field, {382.8125, 3882.8125, 0}, Vec3::UnitZ()).value(), 12.52798, 1e-3);
    }

    void aStoppedSolveGivesNothing()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!solveGrid({}, {}, {.stop = stop.get_token()}));
    }

    void theWorkPlaneFitsTheLights()
    {
        const WorkPlane plane = sceneAt(dataPath("corridor.t3d")).workPlane;
        QCOMPARE(plane.from.x(), 0.0);
        QCOMPARE(plane.to.x(), 2000.0);
        QCOMPARE(plane.height.value(), 0.0);
        QCOMPARE(sceneOf(actorText("PointLight", "RelativeLocation=(Z=5250)")).scene.workPlane.height.value(),
                 5000.0);
    }

    void anIsoLineIsWhereTheClosedFormPutsIt()
    {
        // I h / d^3 = 20 lx, for 100 cd at a height of 1 m.
        const LightField field{{lamp({.attenuationRadius = Centimetres(1e6)})}};
        const Contour contour = contourOf(
            valueOf(solveGrid(field, levelGrid({-300, -300}, {300, 300}, Centimetres(-100.0), 150, 150))),
            Lux(20.0));
        double length = 0.0;
        for (const auto& [from, to] : contour.segments) {
            QCOMPARE_NEAR(from.norm(), 100.0 * std::cbrt(5.0), 1e-3);
            length += (to - from).norm();
        }
        QCOMPARE_NEAR(length, 2.0 * pi * 100.0 * std::sqrt(square(std::cbrt(5.0)) - 1.0), 2e-3);
        QCOMPARE(roundLevels(Lux(0.2), Lux(10.0)).size(), 6U);
        QCOMPARE_NEAR(poolWidth(field.emitters[0], Centimetres(100.0), Fraction(0.2)).value(), length / pi,
                      2e-3);
    }

    void eachRadiusSuggestionDoesItsOwnJob()
    {
        const Centimetres distance(300.0);
        QCOMPARE(valueOf(radiusToLightSubject(lamp({}), distance, defaultKeptShare).radius).value(),
                 std::ceil(300.0 * 2.101045));
        const RadiusSuggestion wall = radiusToStopAtWall(lamp({}), distance);
        QCOMPARE(valueOf(wall.radius).value(), 315.0);
        QVERIFY_CONTAINS(joined({wall.sentence}), "only 3.1%. Not for lighting it.");
        QCOMPARE(valueOf(radiusWithInvisibleLoss(lamp({}), Lux(1.0)).radius).value(),
                 std::ceil(100.0 * std::sqrt(108.87)));
        QCOMPARE(valueOf(radiusWithInvisibleLoss(lamp({.kind = LightKind::Rect}), Lux(1.0)).radius).value(),
                 std::ceil(100.0 * std::sqrt(2.0 * 108.87)));

        // (1 - (300/600)^2)^2 = 0.5625
        const Emitter nonPhysical = lamp({.usesInverseSquare = false, .falloffExponent = 2.0});
        QCOMPARE(valueOf(radiusToLightSubject(nonPhysical, distance, Fraction(0.5625)).radius).value(),
                 600.0);
        QVERIFY(!radiusWithInvisibleLoss(nonPhysical, Lux(1.0)).radius);
    }

    void anInvisibleLossMovesTheCardAtMostOneLevel()
    {
        const ExposureSettings settings = photograph(0.0);
        const Lux loss = leastVisibleLux(readCard(Lux(100.0), settings, {}), settings);
        double largest = 0.0;
        for (int lux = 0; lux < 2000; ++lux) {
            largest = maxKeepingNan(largest, readCard(Lux(lux) + loss, settings, {}).displayLevel -
                                                 readCard(Lux(lux), settings, {}).displayLevel);
        }
        QCOMPARE_NEAR(largest, 1.0, 0.01);
    }

    void aPhotographsCardLandsUnderMiddleGrey()
    {
        const CardReading card = readCard(Lux(147.0), photograph(0.0), {});
        QCOMPARE_NEAR(card.ev100.value(), 5.878, 1e-4);
        QCOMPARE_NEAR(card.whitePoint.value(), 58.8, 1e-6);
        QCOMPARE_NEAR(incidentMeterEv100(Lux(147.0)).value(), 5.878, 1e-4);
        QCOMPARE_NEAR(card.exposed, 0.143, 2e-3);
        QCOMPARE_NEAR(readCard(Lux(147.0), photograph(1.0), {}).exposed, 0.286, 2e-3);
        const MiddleGreyOptions options = middleGreyOptions(Lux(147.0), photograph(0.0), {});
        QCOMPARE_NEAR(options.compensation.value(), 0.33, 0.01);
        QCOMPARE_NEAR(147.0 * valueOf(options.lightFactor), 184.7, 1e-3);
    }

    void theOfferedEv100GivesMiddleGreyInEveryMode()
    {
        for (const ProjectSettings& project :
             {ProjectSettings(), {.hasExtendedRange = false}, {.lensAttenuation = 0.65}}) {
            ExposureSettings fixedBias = photograph(-3.0);
            fixedBias[ApplyPhysicalCamera] = 0.0;
            for (ExposureSettings settings :
                 {photograph(1.0), fixedBias, engineDefaultExposure(project.hasExtendedRange)}) {
                blend(settings,
                      overridesForEv100(middleGreyOptions(Lux(500.0), settings, project).ev100, settings,
                                        project),
                      Fraction(1.0));
                QCOMPARE_NEAR(readCard(Lux(500.0), settings, project).exposed, 0.18, 1e-9);
            }
        }
    }

    void moreLightIsNotOfferedAgainstAutoExposure()
    {
        QCOMPARE_NEAR(readCard(Lux(500.0), engineDefaultExposure(true), {}).exposed, 0.36, 1e-9);
        QVERIFY(!middleGreyOptions(Lux(500.0), engineDefaultExposure(true), {}).lightFactor);
    }
};

const Entry entry("sizing_test", runCases<SizingTest>);

} // namespace luxbench::test::sizing_test

#include "sizing_test.moc"
