#include "core/advice/targets/target_solving.h"
#include "core/base/box_index.h"
#include "core/base/work_meter.h"
#include "core/scene/edits/attachment.h"
#include "core/solver/parallel.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <random>

// The ways of working that keep a large level quick give what the plain ways give.
namespace luxbench::test::large_levels_test {
namespace {

/// Ten by ten lamps, 6 m apart, whose radius of 7 m reaches only their neighbours.
Scene lampField()
{
    Scene scene;
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 10; ++column) {
            scene.add({.label = "Lamp",
                       .transform = {.location = {600.0 * column, 600.0 * row, 300.0}},
                       .body = Light{.intensity = 100.0,
                                     .unit = IntensityUnit::Candelas,
                                     .attenuationRadius = Centimetres(700.0)}});
        }
    }
    return scene;
}

Scene chainOf(ActorId count)
{
    Scene scene;
    for (ActorId id = 1; id <= count; ++id) {
        scene.add({.body = Shape()});
    }
    return scene;
}

} // namespace

class LargeLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theIndexFindsWhatASearchOfAllFinds()
    {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the run must repeat.
        const auto anyBox = [&random] {
            Vec3 centre;
            std::ranges::generate(centre, [&random] { return static_cast<double>(random() % 1000); });
            return boxAround(centre, static_cast<double>(random() % 150));
        };
        std::vector<BoxIndex::Box> boxes(300);
        std::generate(boxes.begin() + 1, boxes.end(), anyBox);
        const BoxIndex index(boxes);
        std::size_t foundCount = 0;
        for (int run = 0; run < 50; ++run) {
            const BoxIndex::Box place = anyBox();
            std::vector<std::size_t> expected;
            for (std::size_t at = 0; at < boxes.size(); ++at) {
                if (boxes[at].intersects(place)) {
                    expected.push_back(at);
                }
            }
            QCOMPARE(index.touching(place), expected);
            foundCount += expected.size();
        }
        QVERIFY(foundCount > 100 && BoxIndex().touching(anyBox()).empty());
    }

    void lightsThatSeldomOverlapAreFoundAgainFromTheirLux()
    {
        const Scene scene = lampField();
        Scene wanted = scene;
        for (Actor& actor : wanted.actors) {
            actor.light()->intensity = 20.0 + 30.0 * (actor.id % 7);
        }
        TargetRequest request{.lights = scene.ids()};
        const LightField field = lightFieldOf(wanted);
        for (const Actor& actor : wanted.actors) {
            const Vec3 point = actor.transform.location + Vec3(100, 50, -250);
            request.targets.push_back({.probes = {{point}}, .lux = illuminance(field, point, Vec3::UnitZ())});
        }
        const Scene solved = valueOf(solveForTargets(scene, request)).proposal.scene;
        for (const Actor& actor : wanted.actors) {
            QCOMPARE_NEAR(solved.find(actor.id)->light()->intensity, actor.light()->intensity, 1e-3);
        }
    }

    void oneFactorMeetsALargeGridBesideALockedLight()
    {
        Scene scene = lampField();
        scene.actors.at(44).light()->isLocked = true;
        scene.actors.at(44).light()->intensity = 5000.0;
        const Grid grid = levelGrid({0, 0}, {5400, 5400}, Centimetres(), 90, 90);
        const TargetAnswer answer = valueOf(
            solveForTargets(scene, {{targetOver(grid, {}, Lux(50.0))}, scene.ids(), SolveMode::Together}));
        const auto meanOf = [&grid](const Scene& lit) {
            return statisticsOf(valueOf(solveGrid(lightFieldOf(lit), grid)).lux).mean.value();
        };
        QCOMPARE_NEAR(answer.outcomes.at(0).before.value(), meanOf(scene), 1e-5);
        QCOMPARE_NEAR(meanOf(answer.proposal.scene), 50.0, 1e-4);
        QCOMPARE(answer.proposal.scene.actors.at(44).light()->intensity, 5000.0);
    }

    void aMeterFollowsTheOutermostLoopOnceItLasts()
    {
        WorkMeter meter;
        const WorkMeter::Watch watch(meter);
        std::vector<double> shares;
        forEachIndex(4, 1, [&](std::size_t) {
            forEachIndex(100, 0, [](std::size_t) {});
            shares.push_back(meter.lookForLongStep().value_or(-1.0));
        });
        QCOMPARE(shares, (std::vector{-1.0, 0.25, 0.5, 0.75}));
        QVERIFY(!meter.lookForLongStep());
    }

    void aChainIsAttachedInAnyOrderButNeverInACircle()
    {
        Scene scene = chainOf(5);
        Attacher attacher(scene);
        QVERIFY(attacher.attach(3, 2) && attacher.attach(5, 4) && attacher.attach(4, 3) &&
                attacher.attach(2, 1));
        QVERIFY(!attacher.attach(1, 5) && !attacher.attach(1, 1) && !attacher.attach(3, 5));
        QVERIFY(attacher.attach(4, 0) && attacher.attach(1, 5));
        QVERIFY(descendsFrom(scene, 3, 4));

        scene.find(4)->parent = 3;
        mendAttachments(scene);
        QCOMPARE(std::ranges::count(scene.actors, ActorId{0}, &Actor::parent), 1);
    }

    void eachLinkOfAChainFollowsTheNearestThatMoved()
    {
        Scene before = chainOf(6);
        for (Actor& actor : before.actors) {
            actor.parent = actor.id == 6 ? 0 : actor.id + 1;
        }
        Scene after = before;
        after.find(5)->transform.location.x() = 10.0;
        after.find(2)->transform.location.x() = 3.0;
        carryAttached(before, after);
        std::vector<double> xs(6);
        std::ranges::transform(after.actors, xs.begin(),
                               [](const Actor& actor) { return actor.transform.location.x(); });
        QCOMPARE(xs, (std::vector<double>{3, 3, 10, 10, 10, 0}));
    }
};

const Entry entry("large_levels_test", runCases<LargeLevelsTest>);

} // namespace luxbench::test::large_levels_test

#include "large_levels_test.moc"
