#include "core/base/maths.h"
#include "core/exposure/exposure_stack.h"
#include "core/formats/t3d/t3d.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/edits/drawing.h"
#include "core/scene/edits/edits.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/geometry/room_parts.h"
#include "core/scene/geometry/section.h"
#include "core/solver/light_field.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

namespace luxbench::test::spaces_test {

namespace {

using Box = Eigen::AlignedBox3d;

bool isAt(const Vec3& actual, const Vec3& expected)
{
    return (actual - expected).norm() < 1e-6;
}

bool fills(const Actor& actor, const Vec3& least, const Vec3& most)
{
    return isAt(boundsOf(actor).min(), least) && isAt(boundsOf(actor).max(), most);
}

double volumeOfParts(const Actor& room)
{
    double volume = 0.0;
    for (const Actor& part : partsOf(room)) {
        volume += valueOf(extentOf(part)).volume();
    }
    return volume;
}

bool isInAWall(const Actor& room, const Vec3& point)
{
    return std::ranges::any_of(partsOf(room),
                               [&point](const Actor& part) { return boundsOf(part).contains(point); });
}

} // namespace

/// Rooms, shapes and attachment.
class SpacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoomIsItsShellLessItsOpenings()
    {
        Scene scene;
        const ActorId id = drawActor(scene, Drawn::Room, {0, 0, 0}, {600, 400, 0});
        const double shell = 640.0 * 440.0 * 340.0 - 600.0 * 400.0 * 300.0;
        QCOMPARE_NEAR(volumeOfParts(*scene.find(id)), shell, 1e-9);
        QCOMPARE(scene.workPlane.to, Vec2(600, 400));

        QCOMPARE(valueOf(drawOpening(scene, OpeningKind::Door, {100, -30, 0}, {100, -30, 0})), id);
        QCOMPARE(valueOf(drawOpening(scene, OpeningKind::Window, {590, 100, 0}, {610, 300, 0})), id);
        const Actor& room = *scene.find(id);
        QCOMPARE_NEAR(volumeOfParts(room), shell - 20.0 * (100.0 * 210.0 + 200.0 * 130.0), 1e-9);
        QVERIFY(!isInAWall(room, {100, -10, 100}) && isInAWall(room, {100, -10, 220}) &&
                isInAWall(room, {160, -10, 100}));
        QVERIFY(!isInAWall(room, {610, 110, 100}) && isInAWall(room, {610, 110, 80}));
    }

    void openingsThatOverlapOrOverhangCutOnlyTheirWall()
    {
        const Opening door{.width = Centimetres(100.0), .height = Centimetres(200.0)};
        Opening across = door;
        across.offset = Centimetres(50.0);
        const Opening huge{.wall = Wall::MinusY, .width = Centimetres(9000.0), .height = Centimetres(9000.0)};
        const Actor room{.body = Room{.openings = {door, across, huge}}};
        QCOMPARE_NEAR(volumeOfParts({.body = Room()}) - volumeOfParts(room),
                      20.0 * (150.0 * 200.0 + 500.0 * 300.0), 1e-9);
    }

    /// The figures that docs/check-in-your-editor.md promises, from the text that the artist pastes.
    void theEditorCheckReadsAsItsPageSays()
    {
        const Scene pasted =
            sceneOf(writeT3d(sceneAt(LUXBENCH_SOURCE_DIR "/resources/examples/editor-check.luxbench")).text)
                .scene;
        const LightField field = lightFieldOf(pasted);
        for (const auto& [x, lux] :
             {std::pair(0.0, 249.0), {1500.0, 87.0}, {3000.0, 135.0}, {4500.0, 492.0}}) {
            QCOMPARE(std::round(illuminance(field, {x, 0.0, 0.0}, Vec3::UnitZ()).value()), lux);
        }
        QCOMPARE(ev100FromCamera(exposureAt(pasted, Vec3::Zero()).settings.camera()).value(), 6.0);
    }

    void anOpeningNeedsARoom()
    {
        Scene scene;
        QVERIFY_CONTAINS(errorOf(drawOpening(scene, OpeningKind::Door, Vec3::Zero(), Vec3::Zero())),
                         "Draw a room first");
    }

    void whatIsDrawnFillsTheDrag()
    {
        Scene scene;
        const auto drawn = [&scene](Drawn what, const Vec3& to) {
            return *scene.find(drawActor(scene, what, {100, 200, 30}, to));
        };
        QVERIFY(fills(drawn(Drawn::Box, {0, 500, 30}), {0, 200, 30}, {100, 500, 130}));
        QVERIFY(fills(drawn(Drawn::Box, {100, 200, 30}), {50, 150, 30}, {150, 250, 130}));
        QVERIFY(fills(drawn(Drawn::Box, {300, 200, 90}), {100, 150, 30}, {300, 250, 90}));
        QVERIFY(fills(drawn(Drawn::Floor, {0, 0, 30}), {0, 0, 10}, {100, 200, 30}));
        QVERIFY(fills(drawn(Drawn::Zone, {0, 0, 30}), {0, 0, 30}, {100, 200, 30}));
        QVERIFY(fills(drawn(Drawn::Volume, {0, 0, 30}), {0, 0, 30}, {100, 200, 430}));
        QVERIFY(fills(drawn(Drawn::Path, {400, 600, 30}), {100, 200, 30}, {400, 600, 30}));
        QCOMPARE(drawn(Drawn::Volume, {0, 0, 30}).volume()->priority, 1.0);
        QVERIFY(isAt(forwardOf(drawn(Drawn::Camera, {100, 900, 30}).transform.rotation), Vec3::UnitY()));
        QVERIFY(isAt(forwardOf(drawn(Drawn::Meter, {100, 200, 30}).transform.rotation), Vec3::UnitZ()));
    }

    void resizingATurnedAndMirroredMeshKeepsItsOtherSides()
    {
        // This cube's pivot is its corner.
        Actor cube{.transform = {{10, 20, 0}, {{}, Degrees(90.0), {}}, {-2, 1, 1}},
                   .body = Shape{.staticMesh = "/Game/LevelPrototyping/Meshes/SM_Cube.SM_Cube"}};
        QVERIFY(fills(cube, {-90, -180, 0}, {10, 20, 100}));
        Box extent = valueOf(extentOf(cube));
        extent.max().x() += 50.0;
        resizeTo(cube, extent);
        QVERIFY(fills(cube, {-90, -180, 0}, {10, 70, 100}));
        QCOMPARE(cube.transform.scale.x(), -2.5);
    }

    void aSectionCutsASphereInItsCircle()
    {
        const Surface sphere =
            surfacesOf(Actor{.body = Shape{.staticMesh = "/Engine/BasicShapes/Sphere.Sphere"}}).at(0);
        double length = 0.0;
        for (const auto& [from, to] : sectionOf(sphere, 2, Centimetres(30.0)).cut) {
            length += (to - from).norm();
        }
        QCOMPARE_NEAR(length, 2.0 * pi * 40.0, 0.01);
        QVERIFY(sectionOf(sphere, 2, Centimetres(60.0)).cut.empty());
        const SurfaceSection box = sectionOf(surfacesOf(Actor{.body = Shape()}).at(0), 0, Centimetres(10.0));
        QCOMPARE(box.solid.size(), 4U);
        QCOMPARE(box.outline.size(), 4U);
    }

    void whatIsAttachedMovesAndTurnsWithItsParent()
    {
        Scene before;
        const ActorId meter = placeActor(before, ActorKind::Meter, {300, 0, 0});
        const ActorId post = placeActor(before, ActorKind::Shape, {100, 0, 0});
        const ActorId lamp = placeActor(before, ActorKind::PointLight, {200, 0, 50});
        QVERIFY(attach(before, {lamp}, post) && attach(before, {meter}, lamp));
        QVERIFY_CONTAINS(errorOf(attach(before, {post}, meter)), "cannot be attached");

        Scene after = before;
        after.find(post)->transform = {{100, 0, 10}, {{}, Degrees(90.0), {}}};
        carryAttached(before, after);
        QVERIFY(isAt(after.find(lamp)->transform.location, {100, 100, 60}));
        QVERIFY(isAt(forwardOf(after.find(lamp)->transform.rotation), Vec3::UnitY()));
        QVERIFY(isAt(after.find(meter)->transform.location, {100, 200, 10}));

        // Dragged together, a child moves once.
        after = before;
        after.find(post)->transform.location.y() = after.find(lamp)->transform.location.y() = 40.0;
        carryAttached(before, after);
        QVERIFY(isAt(after.find(lamp)->transform.location, {200, 40, 50}));
        QVERIFY(isAt(after.find(meter)->transform.location, {300, 40, 0}));
    }

    void attachmentSurvivesCopiesAndEndsWithItsParent()
    {
        Scene scene;
        const ActorId post = placeActor(scene, ActorKind::Shape, Vec3::Zero());
        const ActorId lamp = placeActor(scene, ActorKind::PointLight, Vec3::Zero());
        QVERIFY(attach(scene, {lamp}, post));
        const ActorIds merged = addActors(scene, scene.actors);
        QCOMPARE(scene.find(merged[1])->parent, merged[0]);
        const ActorIds copies = duplicateActors(scene, {lamp, post}, Vec3::Zero());
        QCOMPARE(scene.find(copies[0])->parent, copies[1]);
        scene.remove({post});
        QCOMPARE(scene.find(lamp)->parent, 0U);
    }
};

const Entry entry("spaces_test", runCases<SpacesTest>);

} // namespace luxbench::test::spaces_test

#include "spaces_test.moc"
