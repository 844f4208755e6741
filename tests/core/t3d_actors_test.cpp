#include "core/assets/stock_meshes.h"
#include "core/base/text.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/scene/edits/edits.h"
#include "core/scene/geometry/brush.h"
#include "core/scene/geometry/surfaces.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

namespace luxbench::test::t3d_actors_test {

namespace {

constexpr const char* cubeLine = "StaticMesh=StaticMesh'\"/Engine/BasicShapes/Cube.Cube\"'\n";

std::string component(const std::string& className, const std::string& name, const std::string& lines)
{
    return "Begin Object Class=/Script/Engine." + className + " Name=\"" + name + "\"\n" + lines +
           "\nEnd Object\n";
}

std::string actor(const std::string& header, const std::string& body)
{
    return "Begin Actor " + header + "\n" + body + "\nEnd Actor\n";
}

std::string meshActor(const std::string& name, const std::string& lines)
{
    return actor("Class=/Script/Engine.StaticMeshActor Name=" + name,
                 component("StaticMeshComponent", "StaticMeshComponent0", lines));
}

std::string brushActor(const std::string& name, const std::string& type, double x)
{
    std::string polygons;
    for (const Polygon& polygon : cubeBrush().polygons) {
        polygons += "Begin Polygon\n";
        for (const Vec3& corner : polygon) {
            polygons +=
                QString("Vertex %1,%2,%3\n").arg(corner.x()).arg(corner.y()).arg(corner.z()).toStdString();
        }
        polygons += "End Polygon\n";
    }
    return actor(
        "Class=/Script/Engine.Brush Name=" + name,
        component("BrushComponent", "BrushComponent0", "RelativeLocation=(X=" + std::to_string(x) + ")") +
            "RootComponent=BrushComponent0\nBrushType=" + type + "\nBegin Brush Name=M\nBegin PolyList\n" +
            polygons + "End PolyList\nEnd Brush");
}

QString exported(const Scene& scene)
{
    return QString::fromStdString(writeT3d(scene).text);
}

} // namespace

/// Cameras, meshes, attachment and origins, in and out of T3D.
class T3dActorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void camerasAndShapesComeBackAsTheyWent()
    {
        Scene scene;
        for (const ActorKind kind :
             {ActorKind::CineCamera, ActorKind::Camera, ActorKind::Shape, ActorKind::SpotLight}) {
            scene.find(placeActor(scene, kind, Vec3::Zero()))->transform = {
                Vec3(1, 2, 3), {Degrees(-10), Degrees(200), Degrees(5)}, Vec3(1, 2, 4)};
        }
        scene.actors[0].camera()->sensorWidthMm = 36;
        scene.actors[0].camera()->overrides[ExposureField::Iso] = 400.0;
        scene.actors[1].camera()->fieldOfView = Degrees(60);
        *scene.actors[2].shape() = {
            .staticMesh = "/Engine/BasicShapes/Cone.Cone", .castsShadow = false, .isOnChannel2 = true};
        scene.actors[3].light()->castsShadows = false;
        scene.actors[3].light()->isOnChannel0 = false;
        scene.actors[3].parent = scene.actors[0].id;

        const Scene back = sceneOf(writeT3d(scene).text).scene;
        QCOMPARE(back.actors.size(), 4U);
        for (std::size_t index = 0; index < 4; ++index) {
            QVERIFY(back.actors[index].body == scene.actors[index].body);
            QVERIFY(back.actors[index].transform == scene.actors[index].transform);
            QCOMPARE(back.actors[index].parent, scene.actors[index].parent);
        }
        QVERIFY(valueOf(readProject(writeProject(back))) == back);
        for (
            const char* part :
            {"Begin Actor Class=/Script/CinematicCamera.CineCameraActor ",
             "Class=/Script/Engine.SceneComponent Name=\"SceneComponent\" Archetype=/Script/Engine.SceneComponent'/Script/CinematicCamera.Default__CineCameraActor:SceneComponent'\n",
             "Class=/Script/CinematicCamera.CineCameraComponent Name=\"CameraComponent\"",
             "Filmback=(SensorWidth=36.000000,SensorHeight=13.365000)\n",
             "PostProcessSettings=(bOverride_CameraISO=True,CameraISO=400.000000)\n",
             "RootComponent=\"SceneComponent\"\n",
             "StaticMesh=/Script/Engine.StaticMesh'\"/Engine/BasicShapes/Cone.Cone\"'\n",
             " CastShadow=False\n", " CastShadows=False\n", "LightingChannels=(bChannel0=False)\n",
             "LightingChannels=(bChannel2=True)\n"}) {
            QVERIFY_CONTAINS(exported(scene), part);
        }
    }

    void aStructKeepsTheMembersThatAreNotModelled()
    {
        const Scene scene =
            sceneOf(
                actor(
                    "Class=/Script/CinematicCamera.CineCameraActor Name=C",
                    "Begin Object Name=CameraComponent\nFilmback=(SensorWidth=50,SensorAspectRatio=2)\nEnd Object"))
                .scene;
        QCOMPARE(scene.actors.at(0).camera()->sensorWidthMm, 50.0);
        QVERIFY_CONTAINS(exported(scene),
                         "Filmback=(SensorAspectRatio=2,SensorWidth=50.000000,SensorHeight=13.365000)\n");
        QVERIFY_CONTAINS(
            errorOf(readScene(actorText("PointLight", "LightingChannels=(bChannel1=7)"), "a", {})),
            "a:3: bChannel1");
    }

    void everyMeshThatIsLeftOutIsNamed()
    {
        std::string text =
            meshActor("Hidden", std::string(cubeLine) + "bHiddenInGame=True") + meshActor("Box", cubeLine) +
            actor("Class=/Game/BP_Door.BP_Door_C Name=Door",
                  component("StaticMeshComponent", "Leaf", cubeLine)) +
            actor("Class=Actor Name=Trees", component("InstancedStaticMeshComponent", "Many", cubeLine));
        for (int index = 0; index < 9; ++index) {
            text += meshActor("Chair", "StaticMesh=\"/Game/Chair.Chair" + std::to_string(index) + "\"");
        }
        const SceneFile file = sceneOf(text);
        QCOMPARE(file.scene.actors.size(), 1U);
        QCOMPARE(file.scene.actors[0].label, "Box");
        for (const char* part : {"1 × Chair0, ", "Meshes left out: 9.", "not read: 1 × BP_Door_C.",
                                 "Hidden in the game: 1 × Cube.", "does not read: 1 × Cube."}) {
            QVERIFY_CONTAINS(joined(file.notes), part);
        }
    }

    void aBrushCastsShadowsUnlessAnotherCutsIt()
    {
        const SceneFile file =
            sceneOf(brushActor("Whole", "Brush_Add", -200) + brushActor("Holed", "Brush_Add", 100) +
                    brushActor("Hole", "Brush_Subtract", 0));
        QCOMPARE(file.scene.actors.size(), 1U);
        const Surface surface = surfacesOf(file.scene).at(0);
        QCOMPARE(surface.mesh->triangles.size(), 12U);
        QCOMPARE(boundsOf(surface).min(), Vec3(-300, -100, -100));
        QVERIFY_CONTAINS(joined(file.notes), "brush cuts: 1 × Holed.");
    }

    void componentsKnowTheirOwnerAndOnlyLightsPasteAlone()
    {
        const Scene scene =
            sceneOf("Begin Map Name=/Game/Maps/Hall\n" +
                    actor("Class=/Script/Engine.Actor Name=Rig_1",
                          component("StaticMeshComponent", "Pole",
                                    std::string(cubeLine) + "RelativeLocation=(Z=50)") +
                              component("PointLightComponent", "Bulb",
                                        "AttachParent=Pole\nRelativeLocation=(Z=7)\nIntensity=3") +
                              component("SceneCaptureComponent2D", "Eye",
                                        "bCaptureEveryFrame=False\nbAbsoluteLocation=True") +
                              "RootComponent=Pole\nActorLabel=\"Rig\"") +
                    "End Map\n")
                .scene;
        QCOMPARE(scene.actors.size(), 3U);
        const Actor& bulb = scene.actors[1];
        QCOMPARE(scene.actors[0].label, "Rig.Pole");
        QCOMPARE(bulb.label, "Rig");
        QCOMPARE(bulb.parent, scene.actors[0].id);
        QVERIFY(
            (*bulb.origin == Origin{"/Game/Maps/Hall", "Rig_1", "Rig", "Bulb", {Vec3(0, 0, 57)}, bulb.body}));
        QVERIFY(!scene.actors[2].camera()->capturesEveryFrame);
        QCOMPARE(scene.actors[2].transform.location.z(), 0.0);

        const T3dExport result = writeT3d(scene);
        QCOMPARE(result.written, ActorIds{bulb.id});
        QVERIFY_CONTAINS(joined(result.notes), "Rig.Pole – Left out: a mesh or camera that is a component");
        QVERIFY_CONTAINS(joined(result.notes), "Rig.Eye – Left out");
    }

    void aRoomPastesAsCubesAndAMeterNotAtAll()
    {
        Scene scene;
        const ActorId room = scene.add(classDefaultActor(ActorKind::Room, scene.engine()));
        scene.add(classDefaultActor(ActorKind::Meter, scene.engine()));
        const ActorId lamp = scene.add(classDefaultActor(ActorKind::PointLight, scene.engine()));
        scene.find(lamp)->light()->profile = Shared(LightProfile());
        const T3dExport result = writeT3d(scene);
        QCOMPARE(result.written, (ActorIds{room, lamp}));
        QCOMPARE(surfacesOf(sceneOf(result.text).scene).size(), 6U);
        QVERIFY_CONTAINS(joined(result.notes), "Unreal has no meters");
        QVERIFY_CONTAINS(joined(result.notes), "import the IES file");
    }

    void everyStockSolidIsClosed()
    {
        for (const StockMesh& stock : stockMeshes()) {
            std::map<std::array<std::array<float, 3>, 2>, int> edges;
            for (const auto& triangle : stock.mesh->triangles) {
                for (std::size_t corner = 0; corner < 3; ++corner) {
                    const auto [a, b] = std::minmax(stock.mesh->vertices.at(triangle.at(corner)),
                                                    stock.mesh->vertices.at(triangle.at((corner + 1) % 3)));
                    ++edges[{a, b}];
                }
            }
            const bool isClosed =
                std::ranges::all_of(edges, [](const auto& edge) { return edge.second == 2; });
            QVERIFY2(isClosed != (stock.label == "Plane"), stock.asset.data());
        }
    }
};

const Entry entry("t3d_actors_test", runCases<T3dActorsTest>);

} // namespace luxbench::test::t3d_actors_test

#include "t3d_actors_test.moc"
