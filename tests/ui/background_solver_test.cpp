#include "tests/core/transport_scenes.h"
#include "tests/support/artist.h"
#include "tests/support/entry.h"
#include "ui/document/background_solver.h"

#include <random>

namespace luxbench::test::background_solver_test {

namespace {

constexpr int patienceMilliseconds = 120'000;

Scene smallRoom(bool hasBounce)
{
    Scene scene{.workPlane = {.from = {0, 0}, .to = {600, 400}}, .transport = {.hasBounce = hasBounce}};
    for (int lamp = 0; lamp < 6; ++lamp) {
        addLamp(scene, {50.0 + 100.0 * lamp, 200, 250}, 50.0, {.sourceRadius = Centimetres(2.0 * lamp)});
    }
    addRoom(scene, {600, 400, 300}, 0.3);
    addBox(scene, {250, 150, 0}, {350, 250, 90}, {.staticMesh = "/Engine/BasicShapes/Cylinder.Cylinder"});
    return scene;
}

double meanOf(const LuxMap& map)
{
    return statisticsOf(map.lux).mean.value();
}

double finalMeanOf(const Scene& scene)
{
    return meanOf(valueOf(solveGrid(lightFieldOf(scene), gridOf(scene.workPlane))));
}

} // namespace

class BackgroundSolverTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { prepareApplication(); }

    void eachStepOfADragIsShownAndTheLastIsRefined()
    {
        Scene scene = smallRoom(true);
        std::vector<Solution> shown;
        BackgroundSolver solver;
        connect(&solver, &BackgroundSolver::solved, this,
                [&shown](const Solution& solution) { shown.push_back(solution); });
        for (int step = 0; step < 10; ++step) {
            const Vec3 place = scene.actors.front().transform.location += Vec3(10, 5, 0);
            solver.request(std::make_shared<Scene>(scene), gridOf(scene.workPlane));
            QVERIFY(QTest::qWaitFor(
                [&] { return !shown.empty() && shown.back().field->emitters.front().position == place; },
                patienceMilliseconds));
        }
        QVERIFY(QTest::qWaitFor([&] { return solver.isSettled(); }, patienceMilliseconds));
        const double expected = finalMeanOf(scene);
        QCOMPARE_NEAR(meanOf(shown.back().map), expected, 1e-9);
        for (const Solution& solution : shown) {
            QCOMPARE(solution.field->geometry, shown.front().field->geometry);
            QCOMPARE_NEAR(meanOf(solution.map), expected, 0.15);
        }

        scene.add({.body = Meter()});
        solver.request(std::make_shared<Scene>(scene), gridOf(scene.workPlane));
        QVERIFY(solver.isSettled());
    }

    void editsUndoAndClosingWhileItRunsLoseNothing()
    {
        std::mt19937 chance(1); // NOLINT(bugprone-random-generator-seed): the same edits in every run.
        for (int round = 0; round < 30; ++round) {
            Document document;
            document.reset(smallRoom(round % 2 == 0));
            for (int step = 0; step < 40; ++step) {
                const std::size_t number = chance() % 1000;
                const auto edit = [number](Scene& scene) {
                    Actor& actor = scene.actors[number % scene.actors.size()];
                    if (number < 700) {
                        actor.transform.location.y() += 5.0;
                    } else if (number < 800) {
                        scene.transport.hasBounce = !scene.transport.hasBounce;
                    } else if (number < 900) {
                        scene.workPlane.cellSize = Centimetres(number < 850 ? 8.0 : 30.0);
                    } else if (scene.actors.size() > 3) {
                        scene.remove({actor.id});
                    }
                };
                if (const auto action = chance() % 6; action < 4) {
                    document.edit("Edit", edit);
                } else {
                    action == 4 ? document.undo() : document.redo();
                }
                QTest::qWait(static_cast<int>(chance() % 4));
            }
            // The other documents are closed in the middle of a solve.
            if (round % 10 == 0) {
                QVERIFY(QTest::qWaitFor([&] { return document.isSettled(); }, patienceMilliseconds));
                QCOMPARE_NEAR(document.statistics().mean.value(), finalMeanOf(document.scene()), 1e-9);
            }
        }
    }
};

const Entry entry("background_solver_test", runCases<BackgroundSolverTest>);

} // namespace luxbench::test::background_solver_test

#include "background_solver_test.moc"
