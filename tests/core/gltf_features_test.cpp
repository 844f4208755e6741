#include "core/base/bytes.h"
#include "core/base/files.h"
#include "core/formats/gltf/gltf.h"
#include "core/scene/edits/twin_lights.h"
#include "core/solver/light_field.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QDir>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

namespace luxbench::test::gltf_features_test {
namespace {

using Json = nlohmann::json;

Json modelNamed(const std::string& name)
{
    return Json::parse(valueOf(readFile(dataPath("ordinary/" + name + ".gltf"))));
}

LoadedScene read(const Json& model, const std::string& path = "model.gltf")
{
    return valueOf(readGltf(model.dump(), path, {}));
}

double luxAt(const Json& model, const Vec3& point = Vec3::Zero())
{
    return illuminance(lightFieldOf(read(model).scene), point, Vec3::UnitZ()).value();
}

Shape shapeOf(const Json& model)
{
    return *read(model).scene.actors.at(1).shape();
}

std::string dataUri(std::string_view bytes)
{
    return "data:application/octet-stream;base64," + base64Of(bytes);
}

/// Two pixels side by side: a clear one, then a solid one.
std::string halfClearPng()
{
    return bytesOfBase64(
        "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAQAAABeK7cBAAAADUlEQVR4nGNgYGD4DwABBAEAX+XDSwAAAABJRU5ErkJggg==");
}

/// The roof's two triangles, of which the one over (300, -300) has the left of the texture.
Json halfClearRoof()
{
    Json model = modelNamed("clear_glass_in_texture");
    const std::vector<float> uvs{0.1F, 0, 0.4F, 0, 0.4F, 1, 0.6F, 0, 0.9F, 1, 0.6F, 1};
    model["buffers"][1]["uri"] = dataUri(asBytes(uvs));
    model["images"][0]["uri"] = dataUri(halfClearPng());
    return model;
}

} // namespace

/// Each model has a sun of 10 lx over a roof, or a lamp of 100 cd at 1 m.
class GltfFeaturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsHiddenOrClearCastsNoShadow()
    {
        for (const char* name :
             {"sky_sphere", "hidden_roof", "mask_below_cutoff", "clear_glass_in_texture"}) {
            QCOMPARE_NEAR(luxAt(modelNamed(name)), 10.0, 1e-6);
            QVERIFY(!read(modelNamed(name)).notes.empty());
        }
        Json opaque = modelNamed("mask_below_cutoff");
        opaque["materials"][0]["alphaMode"] = "OPAQUE";
        QCOMPARE(luxAt(opaque), 0.0);
        Json aboveCutoff = modelNamed("mask_below_cutoff");
        aboveCutoff["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][3] = 0.3;
        aboveCutoff["materials"][0]["alphaCutoff"] = 0.2;
        QCOMPARE(luxAt(aboveCutoff), 0.0);
    }

    void anUnlitThingOfOrdinarySizeStillCastsAShadow()
    {
        Json model = modelNamed("sky_sphere");
        model["nodes"][1]["scale"] = {3, 3, 3};
        QCOMPARE(luxAt(model, {10, 20, 0}), 0.0);
    }

    void aHiddenNodeHidesAllBelowIt()
    {
        Json model = modelNamed("hidden_light");
        QCOMPARE(luxAt(model), 0.0);
        model["nodes"][0]["extensions"]["KHR_node_visibility"]["visible"] = true;
        QCOMPARE_NEAR(luxAt(model), 100.0, 2e-4);
        model["nodes"].push_back(
            {{"children", {0}}, {"extensions", {{"KHR_node_visibility", {{"visible", false}}}}}});
        model["scenes"][0]["nodes"] = {1};
        QCOMPARE(luxAt(model), 0.0);
    }

    void onlyTheClearTrianglesOfAnAtlasLetLightThrough()
    {
        Json model = halfClearRoof();
        QCOMPARE_NEAR(luxAt(model, {300, -300, 0}), 10.0, 1e-6);
        QCOMPARE(luxAt(model, {-300, 300, 0}), 0.0);
        model["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] = {
            {"KHR_texture_transform", {{"offset", {0.5, 0.0}}}}};
        QCOMPARE(luxAt(model, {300, -300, 0}), 0.0);
        QCOMPARE_NEAR(luxAt(model, {-300, 300, 0}), 10.0, 1e-6);
    }

    void aTextureMayBeInAFolderBelowOrMissing()
    {
        const QTemporaryDir folder;
        const std::string root = folder.path().toStdString();
        Json model = halfClearRoof();
        model["images"][0]["uri"] = "textures/glass.png";
        QVERIFY_CONTAINS(joined(read(model, root + "/a.gltf").notes),
                         "counts as solid: \"textures/glass.png\" is missing");
        QVERIFY(QDir(folder.path()).mkdir("textures") &&
                writeFileAtomically(root + "/textures/glass.png", halfClearPng()));
        QVERIFY(!read(model, root + "/a.gltf").scene.actors.at(2).shape()->castsShadow);
    }

    void everyWayToGiveAColourGivesTheAlbedo()
    {
        for (const char* name : {"room_factor_dark", "room_vertex_colour_dark", "room_specgloss_dark"}) {
            const Shape shape = shapeOf(modelNamed(name));
            QVERIFY2(shape.hasAlbedo && isNear(shape.albedo.value(), 0.1, 1e-4), name);
        }
        Json both = modelNamed("room_vertex_colour_dark");
        both["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {0.5, 0.5, 0.5, 1};
        QCOMPARE_NEAR(shapeOf(both).albedo.value(), 0.05, 1e-4);
        QVERIFY(!shapeOf(modelNamed("room_default_material")).hasAlbedo);
    }

    void whiteThatWeWroteComesBack()
    {
        Scene scene;
        scene.add({.label = "Box", .body = Shape{.hasAlbedo = true, .albedo = Fraction(1.0)}});
        const Shape back =
            *read(Json::parse(writeGltf(scene, GltfContainer::Json).bytes)).scene.actors.at(0).shape();
        QVERIFY(back.hasAlbedo && isNear(back.albedo.value(), 1.0, 1e-4));
    }

    void anIesLightHasItsTableScaleAndAxes()
    {
        Json model = modelNamed("ies_light");
        QCOMPARE_NEAR(luxAt(model), 100.0, 2e-4);
        model["nodes"][0]["extensions"]["EXT_lights_ies"]["multiplier"] = 2.5;
        QCOMPARE_NEAR(luxAt(model), 250.0, 2e-4);

        // Turned down, the node's X is Unreal's X, and its Y is Unreal's -Y. At 45°, lux are cd / 2√2.
        model["nodes"][0]["extensions"]["EXT_lights_ies"].erase("multiplier");
        model["extensions"]["EXT_lights_ies"]["lights"][0]["uri"] =
            dataUri("IESNA:LM-63-2002\nTILT=NONE\n1 -1 1 2 5 1 2 0 0 0\n1 1 10\n0 90\n0 90 180 270 360\n"
                    "400 400\n300 300\n200 200\n100 100\n400 400\n");
        QCOMPARE_NEAR(luxAt(model, {100, 0, 0}), 141.42, 1e-3);
        QCOMPARE_NEAR(luxAt(model, {0, -100, 0}), 106.07, 1e-3);
        model["nodes"][0]["extensions"]["EXT_lights_ies"]["light"] = 3;
        QVERIFY_CONTAINS(errorOf(readGltf(model.dump(), "a.gltf", {})), "lights[3], which is not there");
    }

    void extensionsAreNamedOrRefused()
    {
        const QString packed = joined(read(modelNamed("meshopt_and_instancing")).notes);
        QVERIFY_CONTAINS(packed, "Mesh – Some or all of its mesh is left out");
        Json model = modelNamed("room_factor_dark");
        model["extensionsUsed"] = {"KHR_lights_punctual", "KHR_materials_sheen", "EXT_lights_image_based"};
        model["extensionsRequired"] = {"KHR_materials_sheen"};
        QVERIFY_CONTAINS(joined(read(model).notes),
                         "Extensions that were not read: EXT_lights_image_based, KHR_materials_sheen.");
        model["extensionsRequired"] = {"EXT_lights_image_based"};
        QVERIFY_CONTAINS(errorOf(readGltf(model.dump(), "a.gltf", {})),
                         "a.gltf: it requires the extension EXT_lights_image_based");
    }

    void aLevelsExportBringsNoSecondSetOfLights()
    {
        Scene level = sceneAt(dataPath("corridor.t3d"));
        level.add({.label = "Crate", .body = Shape()});
        const Scene exported =
            valueOf(readGltf(writeGltf(level, GltfContainer::Binary).bytes, "a.glb", {})).scene;
        level.remove({level.actors.front().id}); // It was deleted here, and must not come back.
        Scene model = exported;
        QVERIFY_CONTAINS(joined(leaveOutTwinLights(model, level)), "only its shapes came in");
        QVERIFY(model.actors.size() == 1 && model.actors.front().label == "Crate");

        Scene lamp = read(modelNamed("ies_light")).scene;
        QVERIFY(leaveOutTwinLights(lamp, level).empty() && lamp.actors.front().light() != nullptr);
    }

    void unrealsOwnExportIsWarnedOf()
    {
        QVERIFY_CONTAINS(joined(read(modelNamed("sky_sphere")).notes), "without converting its unit");
        QVERIFY(!joined(read(modelNamed("hidden_roof")).notes).contains("unit"));
    }
};

const Entry entry("gltf_features_test", runCases<GltfFeaturesTest>);

} // namespace luxbench::test::gltf_features_test

#include "gltf_features_test.moc"
