#include "core/advice/placing/layout.h"
#include "core/advice/radii/level_radii.h"
#include "core/advice/real_world/photograph.h"
#include "core/advice/targets/goals.h"
#include "core/advice/targets/least_squares.h"
#include "core/advice/targets/target_solving.h"
#include "core/base/maths.h"
#include "core/engine/falloff.h"
#include "core/engine/units.h"
#include "core/exposure/exposure_stack.h"
#include "core/formats/points/targets_file.h"
#include "core/scene/edits/edits.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <random>

namespace luxbench::test::solving_test {

namespace {

using enum TargetRelation;

/// With a radius so large that it takes nothing.
ActorId addLight(Scene& scene, const Vec3& location, double candelas, ActorKind kind = ActorKind::PointLight)
{
    const ActorId id = placeActor(scene, kind, location);
    Light& light = *scene.find(id)->light();
    light.unit = IntensityUnit::Candelas;
    light.intensity = candelas;
    light.attenuationRadius = Centimetres(1e5);
    return id;
}

Target targetAt(const Vec3& point, double lux, TargetRelation relation = EqualTo,
                const Vec3& normal = Vec3::UnitZ())
{
    return {Message::verbatim("the meter"), {{point, normal}}, relation, Lux(lux)};
}

TargetAnswer solved(const Scene& scene, std::vector<Target> targets, SolveMode mode = SolveMode::Each)
{
    return valueOf(solveForTargets(scene, {std::move(targets), scene.ids(), mode}));
}

double intensityIn(const Answer& answer, ActorId id)
{
    return answer.proposal.scene.find(id)->light()->intensity;
}

Grid corridorFloor()
{
    return levelGrid({0, -120}, {2000, 120}, Centimetres(), 100, 12);
}

BoundedSystem randomSystem(std::mt19937& random)
{
    const auto uniform = [&random] { return static_cast<double>(random()) / 4294967296.0; };
    const Eigen::Index rows = 1 + static_cast<Eigen::Index>(random() % 14);
    const Eigen::Index columns = 1 + static_cast<Eigen::Index>(random() % 10);
    const Eigen::MatrixXd dense = Eigen::MatrixXd::NullaryExpr(
        rows, columns, [&] { return uniform() < 0.6 ? std::pow(10.0, 1.0 - 3.0 * uniform()) : 0.0; });
    BoundedSystem system{.matrix = dense.sparseView(),
                         .wanted = Eigen::VectorXd::NullaryExpr(rows, [&] { return 1.2 * uniform() - 0.2; }),
                         .start = Eigen::VectorXd::Ones(columns),
                         .most =
                             Eigen::VectorXd::NullaryExpr(columns, [&] { return 1.0 + 9.0 * uniform(); })};
    for (Eigen::Index row = 0; row < rows; ++row) {
        system.relations.push_back(static_cast<TargetRelation>(1 + random() % 3));
    }
    return system;
}

} // namespace

class SolvingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The problem is convex, so these conditions hold at its optimum and nowhere else.
    void leastSquaresMeetsTheOptimalityConditions()
    {
        std::mt19937 random(6); // NOLINT(bugprone-random-generator-seed): repeatable on purpose.
        for (int trial = 0; trial < 150; ++trial) {
            const BoundedSystem system = randomSystem(random);
            const Eigen::VectorXd x = solveLeastSquares(system);
            Eigen::VectorXd excess = system.matrix * x - system.wanted;
            for (Eigen::Index row = 0; row < excess.size(); ++row) {
                const TargetRelation relation = system.relations[static_cast<std::size_t>(row)];
                excess[row] =
                    (relation == AtLeast && excess[row] > 0) || (relation == AtMost && excess[row] < 0)
                        ? 0.0
                        : excess[row];
            }
            const Eigen::VectorXd descended =
                (x - system.matrix.transpose() * excess).cwiseMax(0.0).cwiseMin(system.most);
            QVERIFY2((descended - x).norm() < 1e-5,
                     qPrintable(QString("trial %1: %2").arg(trial).arg((descended - x).norm())));
        }
    }

    void oneLightAnswersInItsOwnUnit()
    {
        // 200 lx at 2 m takes 800 cd.
        for (const auto& [unit, expected] : {std::pair{IntensityUnit::Candelas, 800.0},
                                             {IntensityUnit::Lumens, 800.0 * 4.0 * pi},
                                             {IntensityUnit::Unitless, 500000.0},
                                             {IntensityUnit::Ev, std::log2(800.0)}}) {
            for (const double start : {0.0, 8.0}) {
                Scene scene;
                const ActorId light = addLight(scene, {0, 0, 200}, start);
                scene.find(light)->light()->unit = unit;
                const TargetAnswer answer = solved(scene, {targetAt(Vec3::Zero(), 200)});
                QCOMPARE_NEAR(intensityIn(answer, light), expected, 1e-4);
                QCOMPARE(answer.proposal.scene.find(light)->light()->unit, unit);
                QVERIFY(solved(answer.proposal.scene, {targetAt(Vec3::Zero(), 200)}).proposal.scene ==
                        answer.proposal.scene);
            }
        }
    }

    void iesIntensityIsSolvedThroughItsScale()
    {
        Scene scene;
        Actor& actor = *scene.find(addLight(scene, {0, 0, 200}, 8));
        actor.transform.rotation.pitch = Degrees(-90.0);
        LightProfile profile{
            .verticalDegrees = {0, 180}, .horizontalDegrees = {0, 360}, .candelas = {400, 400, 400, 400}};
        profile.peakCandelas = 400;
        actor.light()->profile = Shared(profile);
        actor.light()->usesIesIntensity = true;
        const TargetAnswer answer = solved(scene, {targetAt(Vec3::Zero(), 200)});
        QCOMPARE_NEAR(answer.proposal.scene.find(actor.id)->light()->iesBrightnessScale, 2.0, 1e-3);
        QVERIFY_CONTAINS(joined({answer.sentence}), "IES Intensity Scale of 2");
    }

    void middleGreyAndStopsUnderTheKey()
    {
        Scene scene;
        const ActorId key = addLight(scene, {0, 0, 200}, 100);
        QVERIFY_CONTAINS(errorOf(middleGreyOn(targetAt(Vec3::Zero(), 0), scene)), "auto exposure");
        setManualExposure(scene, {2.8, 60, 800}, Stops());
        QCOMPARE_NEAR(
            intensityIn(solved(scene, {valueOf(middleGreyOn(targetAt(Vec3::Zero(), 0), scene))}), key),
            184.7 * 4.0, 1e-3);

        const ActorId fill = addLight(scene, {0, 0, 400}, 8);
        const Target under = valueOf(stopsUnderKeyOn(targetAt(Vec3::Zero(), 0), scene, key, Stops(2.0)));
        // Twice as far away, the same candelas are two stops down.
        QCOMPARE_NEAR(intensityIn(valueOf(solveForTargets(scene, {{under}, {fill}})), fill), 100.0, 1e-3);
    }

    void recoversIntensitiesFromTheirReadings()
    {
        Scene wanted = sceneAt(dataPath("corridor.t3d"));
        const Scene scene = wanted;
        const std::array lumens{900.0, 5200.0, 0.0, 3000.0, 41000.0, 70.0};
        for (std::size_t index = 0; index < lumens.size(); ++index) {
            wanted.actors[index].light()->intensity = lumens.at(index);
        }
        std::vector<Target> targets;
        for (int x = 50; x < 2000; x += 100) {
            targets.push_back(
                targetAt({1.0 * x, 30, 0},
                         illuminance(lightFieldOf(wanted), {1.0 * x, 30, 0}, Vec3::UnitZ()).value()));
        }
        const TargetAnswer answer = solved(scene, targets);
        QVERIFY(answer.worstError < 1e-4);
        for (std::size_t index = 0; index < lumens.size(); ++index) {
            QVERIFY(std::abs(intensityIn(answer, scene.actors[index].id) - lumens.at(index)) < 1.0);
        }
    }

    void errorsAreRelative()
    {
        Scene scene;
        const ActorId light = addLight(scene, {0, 0, 100}, 1);
        const TargetAnswer answer = solved(scene, {targetAt(Vec3::Zero(), 10), targetAt(Vec3::Zero(), 100)});
        QCOMPARE_NEAR(intensityIn(answer, light), (0.1 + 0.01) / (0.01 + 0.0001), 1e-3);
        QCOMPARE(answer.outcomes[1].miss.cause, MissCause::Conflict);
    }

    void boundsMoveOnlyWhatTheyMust()
    {
        Scene scene;
        const ActorId dim = addLight(scene, {0, 0, 100}, 10);
        const ActorId bright = addLight(scene, {5000, 0, 100}, 900);
        const ActorId right = addLight(scene, {10000, 0, 100}, 70);
        const ActorId locked = addLight(scene, {0, 0, 200}, 80);
        scene.find(locked)->light()->isLocked = true;
        for (Actor& actor : scene.actors) {
            actor.light()->attenuationRadius = Centimetres(3000.0);
        }
        const TargetAnswer answer =
            solved(scene, {targetAt({0, 0, 0}, 50, AtLeast), targetAt({5000, 0, 0}, 1, AtMost),
                           targetAt({10000, 0, 0}, 50, AtLeast), targetAt({10000, 0, 0}, 90, AtMost)});
        QCOMPARE_NEAR(intensityIn(answer, dim), 30.0, 1e-3);
        QCOMPARE_NEAR(intensityIn(answer, bright), 1.0, 1e-3);
        QCOMPARE(intensityIn(answer, right), 70.0);
        QCOMPARE(intensityIn(answer, locked), 80.0);
        QCOMPARE(answer.worstError, 0.0);
        QCOMPARE(solved(scene, {targetAt({0, 0, 0}, 5)}).outcomes[0].miss.cause, MissCause::OtherLight);
    }

    void namesWhatKeepsATargetOutOfReach()
    {
        Scene scene;
        const ActorId spot = addLight(scene, {0, 0, 300}, 100, ActorKind::SpotLight);
        scene.find(spot)->light()->attenuationRadius = Centimetres(700.0);
        placeActor(scene, ActorKind::Shape, {0, 120, 60});
        const TargetAnswer answer =
            solved(scene, {targetAt({0, 0, 0}, 100), targetAt({0, 0, -395}, 100), targetAt({-288, 0, 0}, 100),
                           targetAt({0, 120, 0}, 100), targetAt({0, 0, 0}, 100, EqualTo, -Vec3::UnitZ())});
        const std::array causes{MissCause::None, MissCause::Radius, MissCause::Cone, MissCause::Shadow,
                                MissCause::Facing};
        for (std::size_t index = 0; index < causes.size(); ++index) {
            QCOMPARE(keyOf(answer.outcomes[index].miss.cause), keyOf(causes.at(index)));
        }
        QVERIFY_CONTAINS(joined(answer.proposal.notes), "Box casts a shadow");
        // Those out of reach have no say: 900 cd, over the window at 300 of 700 cm.
        QCOMPARE_NEAR(intensityIn(answer, spot), 900.0 / square(1.0 - std::pow(3.0 / 7.0, 4.0)), 1e-3);

        scene.transport.hasShadows = false;
        QCOMPARE(solved(scene, {targetAt({0, 120, 0}, 100)}).missedCount, 0U);
    }

    void bounceCountsWhenItIsOn()
    {
        // In a closed room all the flux lands 1 / (1 - albedo) times, and a cube's six faces share it alike.
        Scene scene;
        const ActorId light = addLight(scene, {0, 0, 200}, 8);
        *scene.find(placeActor(scene, ActorKind::Room, Vec3::Zero()))->room() = {.size = {400, 400, 400},
                                                                                 .floorAlbedo = Fraction(0.5),
                                                                                 .wallAlbedo = Fraction(0.5),
                                                                                 .ceilingAlbedo =
                                                                                     Fraction(0.5)};
        scene.transport.hasBounce = true;
        const Target floor =
            targetOver(levelGrid({-200, -200}, {200, 200}, Centimetres(), 8, 8), {}, Lux(100.0));
        QCOMPARE_NEAR(intensityIn(solved(scene, {floor}), light), 100.0 * 96.0 * 0.5 / (4.0 * pi), 0.02);
    }

    void theCorridorNeedsSixLamps()
    {
        const Scene scene = sceneAt(dataPath("corridor.t3d"));
        LayoutRequest request{.area = corridorFloor(),
                              .fixture = scene.actors[0],
                              .height = Centimetres(290.0),
                              .keepsRadius = true};
        const LayoutAnswer six = valueOf(proposeLayout(scene, request));
        QCOMPARE(six.proposal.scene.ids(), scene.ids());
        QCOMPARE_NEAR(six.arrangement.light.intensity, 2916.0, 1e-3);
        QCOMPARE_NEAR(six.arrangement.lux.uniformity(), 0.473, 2e-3);
        QVERIFY_CONTAINS(joined(six.proposal.notes), "with 5, the uniformity is only 0.377");

        request.keepsRadius = false;
        const LayoutAnswer free = valueOf(proposeLayout(scene, request));
        QCOMPARE(free.arrangement.count(), 6);
        QCOMPARE_NEAR(free.arrangement.light.attenuationRadius.value(),
                      2.101 * std::hypot(2000.0 / 12.0, 120.0, 290.0), 2e-3);
        request.count = 5;
        const LayoutAnswer five = valueOf(proposeLayout(scene, request));
        QVERIFY(!five.isUniformEnough);
        QVERIFY(five.proposal.scene == scene);
    }

    void aLayoutGivesWhatItPromises()
    {
        Scene scene;
        const ActorId panel = addLight(scene, {0, 0, 250}, 8, ActorKind::RectLight);
        const Grid office = levelGrid({0, 0}, {900, 600}, Centimetres(75.0), 18, 12);
        const LayoutAnswer answer = valueOf(proposeLayout(scene, {.area = office,
                                                                  .fixture = *scene.find(panel),
                                                                  .replaces = {panel},
                                                                  .height = Centimetres(200.0),
                                                                  .mean = Lux(500.0),
                                                                  .uniformity = 0.6}));
        QVERIFY(answer.arrangement.rows > 1);
        const LuxStatistics lux =
            statisticsOf(valueOf(solveGrid(lightFieldOf(answer.proposal.scene), office)).lux);
        QCOMPARE_NEAR(lux.mean.value(), 500.0, 1e-4);
        QVERIFY(lux.uniformity() >= 0.6);
    }

    void oneShrunkRadiusLosesJustWhatItMay()
    {
        // From no radius at all, the closed form is sqrt(1.0887 I / E) metres.
        QCOMPARE_NEAR(radiusShrunkBy(Lux(0.5), Candelas(200.0), Centimetres(1e7)).value(),
                      100.0 * std::sqrt(1.0887 * 400.0), 1e-4);
        const Centimetres shrunk = radiusShrunkBy(Lux(0.5), Candelas(200.0), Centimetres(1500.0));
        double most = 0.0;
        for (int cm = 10; cm < 1500; ++cm) {
            const Centimetres distance(cm);
            most = maxKeepingNan(
                most,
                200e4 / square(cm) *
                    (radiusWindow(distance, Centimetres(1500.0)) - radiusWindow(distance, shrunk)).value());
        }
        QCOMPARE_NEAR(most, 0.5, 1e-3);
    }

    void aLevelsRadiiLoseNothingVisibleTogether()
    {
        Scene scene;
        scene.workPlane = {.from = {0, 0}, .to = {4000, 4000}, .cellSize = Centimetres(250.0)};
        for (int index = 0; index < 16; ++index) {
            const int row = index / 4;
            scene.find(addLight(scene, {500.0 + 1000.0 * (index % 4), 500.0 + 1000.0 * row, 300}, 60))
                ->light()
                ->attenuationRadius = Centimetres(6000.0);
        }
        scene.actors[5].light()->isLocked = true;
        setManualExposure(scene, {4, 60, 100}, Stops());
        const RadiiAnswer answer = valueOf(proposeRadii(scene, scene.ids(), Lux()));
        QCOMPARE(answer.shrunkCount, 15U);
        QCOMPARE(answer.before.most, 16);
        QVERIFY(answer.after.mean < 4.0);
        const LightField before = lightFieldOf(scene);
        const LightField after = lightFieldOf(answer.proposal.scene);
        Lux most;
        for (int x = 0; x < 4000; x += 37) {
            for (const Vec3& normal : {Vec3(1, 0, 0), Vec3(0, 0, 1)}) {
                const Vec3 point(x, 0.7 * x, 0);
                const Lux loss = illuminance(before, point, normal) - illuminance(after, point, normal);
                most = Lux(maxKeepingNan(most.value(), loss.value()));
            }
        }
        QVERIFY(most <= answer.invisibleLoss && most > answer.invisibleLoss * 0.2);
    }

    void targetsFilesTakeBoundsAndNameBadLines()
    {
        const std::vector<Target> targets =
            valueOf(readTargets("x,y,z,lux\n0,0,0,100\n1,2,3,>=5\n1,2,3,<= 0.5\n"));
        QCOMPARE(targets[1].relation, AtLeast);
        QCOMPARE(targets[2].relation, AtMost);
        QCOMPARE(targets[2].lux, Lux(0.5));
        QCOMPARE(errorOf(readTargets("0 0 0 0 0 1 5\n0 0 0 0 0 1 -5\n")),
                 "Line 2: a target cannot be below 0 lx");
    }
};

const Entry entry("solving_test", runCases<SolvingTest>);

} // namespace luxbench::test::solving_test

#include "solving_test.moc"
