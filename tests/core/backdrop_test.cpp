#include "core/assets/mesh_store.h"
#include "core/formats/scene_output.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/history.h"
#include "core/solver/rays/scene_geometry.h"
#include "core/solver/solve.h"
#include "tests/support/entry.h"
#include "tests/support/level_scenes.h"

namespace luxbench::test::backdrop_test {

namespace {

/// The lamp gives 100 lx on the floor below it, but for the crate between them.
Scene shadedFloor()
{
    return levelOf(cubeText("Crate", 0, 150) + lampText("Lamp", 900) + cubeText("Other", 500, 50));
}

/// By both evaluators, which must agree.
double luxUnderLamp(const Scene& scene)
{
    const LightField field = lightFieldOf(scene);
    const double plain = illuminance(field, Vec3::Zero(), Vec3::UnitZ()).value();
    const double mapped = valueOf(solveGrid(field, levelGrid({-1, -1}, {1, 1}, {}, 1, 1), {})).lux.at(0);
    return std::abs(plain - mapped) < 0.1 ? plain : std::nan("");
}

} // namespace

/// A level's meshes as shared instances.
class BackdropTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meshesThatWereReadAreInstancesOfOnePrototype()
    {
        const Scene scene = shadedFloor();
        QCOMPARE(scene.actors.size(), 1U);
        QCOMPARE(scene.backdrop->instances().size(), 2U);
        QCOMPARE(scene.backdrop->prototypes().size(), 1U);
        QCOMPARE(allIdsOf(scene).size(), 3U);
        QCOMPARE(luxUnderLamp(scene), 0.0);
    }

    void anInstanceCanBeHiddenMovedDeletedOrToldNotToCastAShadow()
    {
        const std::vector<std::function<void(Scene&, Actor&)>> edits{
            [](Scene&, Actor& crate) { crate.shape()->isVisible = false; },
            [](Scene&, Actor& crate) { crate.shape()->castsShadow = false; },
            [](Scene&, Actor& crate) { crate.transform.location.y() = 400.0; },
            [](Scene& scene, Actor& crate) { scene.remove({crate.id}); }};
        const Scene read = shadedFloor();
        for (const auto& edit : edits) {
            Scene scene = read;
            edit(scene, labelled(scene, "Crate"));
            settleInstances(scene);
            QVERIFY(scene.backdrop == read.backdrop);
            QCOMPARE_NEAR(luxUnderLamp(scene), 100.0, 1e-3);
        }
    }

    void anInstanceThatIsPutBackIsAnInstanceAgain()
    {
        const Scene read = shadedFloor();
        Scene scene = read;
        labelled(scene, "Crate").shape()->hasAlbedo = true;
        settleInstances(scene);
        QCOMPARE(scene.actors.size(), 2U);
        labelled(scene, "Crate").shape()->hasAlbedo = false;
        settleInstances(scene);
        QVERIFY(scene == read);
    }

    void aLightCanBeAttachedToAnInstance()
    {
        Scene scene = shadedFloor();
        QVERIFY(attach(scene, {idOf(scene, "Lamp")}, idOf(scene, "Crate")));
        settleInstances(scene);
        const Scene before = scene;
        labelled(scene, "Crate").transform.location.x() += 70.0;
        carryAttached(before, scene);
        QCOMPARE(labelled(scene, "Lamp").transform.location.x(), 70.0);
    }

    void everyExportIsAsItIsWithActors()
    {
        const Scene scene = shadedFloor();
        for (const OutputFormat& format : outputFormats()) {
            if (format.key != "luxbench" && format.key != "tagged") {
                const Output output = valueOf(outputFor(scene, format, ""));
                const Output expected = valueOf(outputFor(withoutBackdrop(scene), format, ""));
                QCOMPARE(output.text, expected.text);
                QCOMPARE(joined(output.notes), joined(expected.notes));
            }
        }
    }

    void movingOneShapeDoesNotRebuildTheRest()
    {
        Scene scene = shadedFloor();
        labelled(scene, "Crate").transform.location.y() = 200.0;
        const LightField first = lightFieldOf(scene);
        labelled(scene, "Crate").transform.location.y() = 300.0;
        const LightField second = lightFieldOf(scene);
        QVERIFY(first.geometry->base() != nullptr && first.geometry->base() == second.geometry->base());
        QCOMPARE(second.geometry->surfaces().size(), 1U);
    }

    void theBoundsOfATurnedInstanceHoldItsCorners()
    {
        const Scene scene = levelOf(namedActor(
            "StaticMeshActor", "Turned",
            "StaticMesh=StaticMesh'\"/Engine/BasicShapes/Cube.Cube\"'\nRelativeRotation=(Yaw=45)\nRelativeScale3D=(X=1,Y=1,Z=-3)"));
        Vec3 size = Vec3::Zero();
        forEachInstanceBounds(scene,
                              [&size](ActorId, const Eigen::AlignedBox3d& box) { size = box.sizes(); });
        QVERIFY(size.isApprox(Vec3(141.42136, 141.42136, 300.0), 1e-6));
    }

    void aMeshThatIsReadTwiceIsStoredOnce()
    {
        const Mesh mesh{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}, {{0, 1, 2}}};
        const Shared<Mesh> first = storedMesh(mesh);
        QVERIFY(&*first == &*storedMesh(mesh));
    }

    void anIdIsNotGivenTwice()
    {
        Scene scene = shadedFloor();
        const ActorId gone = scene.add({});
        scene.remove({gone});
        QVERIFY(scene.add({}) > gone);
    }

    void undoForgetsItsOldestStepsOnceTheyTakeTooMuchMemory()
    {
        // Each step drops a mesh of 120 MB.
        const auto withMesh = [](float mark) {
            Mesh mesh;
            mesh.vertices.resize(10'000'000);
            mesh.vertices.front()[0] = mark;
            Scene scene;
            scene.add({.body = Shape{.mesh = Shared<Mesh>(std::move(mesh))}});
            return scene;
        };
        History history(withMesh(0.0F));
        for (const float mark : {1.0F, 2.0F, 3.0F, 4.0F}) {
            history.record(withMesh(mark), "Replace");
        }
        int steps = 0;
        for (; history.undoLabel() != nullptr; history.undo()) {
            ++steps;
        }
        QCOMPARE(steps, 3);
    }
};

const Entry entry("backdrop_test", runCases<BackdropTest>);

} // namespace luxbench::test::backdrop_test

#include "backdrop_test.moc"
