#include "core/formats/luxbench/project_file.h"
#include "core/metering/staging.h"
#include "core/project/open_scene.h"
#include "core/review/review.h"
#include "core/scene/properties/value_text.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/mesh_builder.h"

#include <QScopeGuard>

namespace luxbench::test::level_meshes_test {

namespace {

Scene opened(const MadeUpLevel& level, const OpenRequest& request = {})
{
    return valueOf(openScene(level.written(), request)).scene;
}

/// On the floor, under a lamp 2 m up that gives 25 lx in the open.
double luxUnderRoofOf(MadeUpLevel& level, const std::string& mesh, const OpenRequest& request = {})
{
    level.addLamp({0, 0, 200});
    level.addBox({-100, -100, 50}, {100, 100, 60}, mesh);
    return luxAt(opened(level, request), Vec3::Zero());
}

std::size_t countFor(const Scene& scene, UnusedMeshes::Reason reason)
{
    const UnusedMeshes unused = unusedMeshesOf(scene);
    return unused.byReason().contains(reason) ? totalOf(unused.byReason().at(reason)) : 0;
}

} // namespace

/// Made-up levels with meshes of their own. The real ones are in real_assets_test.cpp.
class LevelMeshesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMaterialDecidesHowMuchLightPasses()
    {
        for (const auto& [blendMode, lux] :
             {std::pair("BLEND_Opaque", 0.0), {"BLEND_Translucent", 25.0}, {"BLEND_Additive", 25.0}}) {
            MadeUpLevel level;
            level.writeMesh("Roof", blendMode, false);
            QCOMPARE_NEAR(luxUnderRoofOf(level, "/Game/Roof"), lux, 1e-4);
        }
        Scene scene;
        addLamp(scene, {0, 0, 200}, 100.0);
        const Shared<Mesh> cube = findStockMesh("/Engine/BasicShapes/Cube.Cube")->mesh;
        addBox(scene, {-100, -100, 50}, {100, 100, 60},
               {.staticMesh = {}, .model = Shared(Model{.parts = {{cube, {.blend = Blend::Masked}}}})});
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero()), 12.5, 1e-4);
    }

    void aOneSidedFixtureLetsItsLampOut()
    {
        for (const bool isTwoSided : {false, true}) {
            MadeUpLevel level;
            level.writeMesh("Shade", "BLEND_Opaque", isTwoSided);
            level.addLamp({0, 0, 200});
            level.addBox({-15, -15, 185}, {15, 15, 215}, "/Game/Shade");
            QCOMPARE_NEAR(luxAt(opened(level), Vec3::Zero()), isTwoSided ? 0.0 : 25.0, 1e-4);
        }
    }

    void aBadAssetCostsOnlyItselfAndIsListedByItsCause()
    {
        using enum UnusedMeshes::Reason;
        MadeUpLevel level;
        level.project.write("Content/Pointer.uasset",
                            "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
        level.project.write("Content/Cut.uasset", cubePackage("/Game/Cut").substr(0, 4200));
        for (const char* mesh :
             {"/Game/Lost", "/Game/Lost", "/Game/Pointer", "/Game/Cut", "/Engine/MapTemplates/SM_Floor"}) {
            level.addBox({500, 0, 0}, {600, 100, 100}, mesh);
        }
        QCOMPARE(luxUnderRoofOf(level, "/Game/Block"), 0.0);
        const Scene scene = opened(level);
        QCOMPARE(coverageOfScene(scene).summary().english(), "1 of 6 meshes, 1 of 1 lights");
        QCOMPARE(countFor(scene, MissingPackage), 2U);
        for (const auto reason : {LfsPointer, Unreadable, EngineContent}) {
            QCOMPARE(countFor(scene, reason), 1U);
        }
        QCOMPARE(gapsOf(scene).size(), 4U);
    }

    void aRootMeshIsUsedThoughItsBlueprintIsMissing()
    {
        MadeUpLevel level;
        level.addLamp({0, 0, 200});
        level.addBox({-100, -100, 50}, {100, 100, 60}, "/Game/Block", {}, "/Game/BP_Lost.BP_Lost_C");
        QCOMPARE(luxAt(opened(level), Vec3::Zero()), 0.0);
    }

    void theEnginesMeshesComeFromTheFolderThatIsGiven()
    {
        MadeUpLevel level;
        const MadeUpProject install;
        install.write("Engine/Content/MapTemplates/SM_Floor.uasset",
                      cubePackage("/Engine/MapTemplates/SM_Floor"));
        QCOMPARE_NEAR(luxUnderRoofOf(level, "/Engine/MapTemplates/SM_Floor"), 25.0, 1e-4);
        QCOMPARE(luxAt(opened(level, {.engineFolder = install.pathOf("Engine")}), Vec3::Zero()), 0.0);
    }

    void theEngineIsFoundThroughTheLaunchersList()
    {
        const MadeUpProject install;
        install.write("虚幻/Engine/Content/MapTemplates/SM_Floor.uasset",
                      cubePackage("/Engine/MapTemplates/SM_Floor"));
        install.write("Epic/UnrealEngineLauncher/LauncherInstalled.dat",
                      R"({"InstallationList": [{"AppName": "UE_5.4", "InstallLocation": ")" +
                          install.pathOf("虚幻") +
                          R"("}, {"AppName": "UE_5.5", "InstallLocation": "elsewhere"}]})");
        const auto restore =
            qScopeGuard([before = qgetenv("ProgramData")] { qputenv("ProgramData", before); });
        qputenv("ProgramData", QByteArray::fromStdString(install.pathOf("")));
        MadeUpLevel level;
        QCOMPARE(luxUnderRoofOf(level, "/Engine/MapTemplates/SM_Floor"), 0.0);
    }

    void aPlugInWithNoProjectFindsItsOwnMeshes()
    {
        const QTemporaryDir folder;
        const auto write = [&folder](const QString& name, const std::string& bytes) {
            QDir().mkpath(folder.filePath("Kit/Content"));
            QVERIFY(writeFileAtomically(folder.filePath("Kit/" + name).toStdString(), bytes));
        };
        MadeUpLevel level;
        level.addBox({0, 0, 0}, {100, 100, 100}, "/Kit/Crate");
        write("Kit.uplugin", "{}");
        write("Content/Crate.uasset", cubePackage("/Kit/Crate"));
        write("Content/Hall.umap", level.map.bytes());
        const Scene scene =
            valueOf(openScene(folder.filePath("Kit/Content/Hall.umap").toStdString(), {})).scene;
        QCOMPARE(coverageOfScene(scene).meshesUsed, 1U);
    }

    void linkedFoldersAndExtraPlugInFoldersHaveTheirLevelsListed()
    {
        const MadeUpProject project;
        const MadeUpProject elsewhere;
        elsewhere.writeLevel("Yard", 1);
        elsewhere.write("Shared/Kit/Kit.uplugin", "{}");
        elsewhere.write("Shared/Kit/Content/Demo.umap", "");
        project.writeLevel("Hall", 1);
        project.write("Game.uproject", "{\"AdditionalPluginDirectories\": [" +
                                           quotedForEngine(elsewhere.pathOf("Shared")) + "]}");
        std::error_code refusal;
        std::filesystem::create_directory_symlink(toPath(elsewhere.pathOf("Content/Maps")),
                                                  toPath(project.pathOf("Content/Linked")), refusal);
        if (refusal) {
            QSKIP("This system makes no symbolic link.");
        }
        std::filesystem::create_directory_symlink(toPath(project.pathOf("Content")),
                                                  toPath(project.pathOf("Content/Maps/Loop")));
        QStringList packages;
        for (const Level& level : levelsOf(valueOf(openUnrealProject(project.file())))) {
            packages << QString::fromStdString(level.package);
        }
        QCOMPARE(packages, (QStringList{"/Game/Linked/Yard", "/Game/Maps/Hall", "/Kit/Demo"}));
    }

    void aDataLayerIsAsTheGameStartsUntilItIsSwitched()
    {
        MadeUpLevel level;
        PackageBuilder asset("/Game/Roofs");
        asset.add("DataLayerAsset", 0, "Roofs", asset.word("DataLayerType", "EDataLayerType::Runtime"));
        level.project.write(asset);
        PackageBuilder& map = level.map;
        map.add("DataLayerInstanceWithAsset", map.addActor("WorldDataLayers", level.level, "Layers"),
                "Instance", map.object("DataLayerAsset", map.imported("/Game/Roofs.Roofs")));
        level.addLamp({0, 0, 200});
        level.addBox({-100, -100, 50}, {100, 100, 60}, "/Game/Block",
                     map.assetList("DataLayerAssets", "/Game/Roofs"));
        const Scene atStart = opened(level);
        QCOMPARE_NEAR(luxAt(atStart, Vec3::Zero()), 25.0, 1e-4);
        const LayerChoices choices = choicesAfterSwitching(atStart.level->layers, "Roofs", true);
        QCOMPARE(luxAt(opened(level, {.layers = choices}), Vec3::Zero()), 0.0);
    }

    void onlyOneLightingScenarioIsOn()
    {
        MadeUpLevel level;
        for (const auto& [name, candelas] : {std::pair("Day", 400.0F), {"Night", 4.0F}}) {
            PackageBuilder sublevel(std::string("/Game/Maps/") + name);
            const int inner = sublevel.addLevel(false, sublevel.flag("bIsLightingScenario", true));
            sublevel.addLamp(inner, name, sublevel.number("Intensity", candelas));
            level.project.write(sublevel, ".umap");
            level.map.add("LevelStreamingDynamic", 1, name,
                          level.map.asset("WorldAsset", sublevel.package()));
        }
        const Scene day = opened(level);
        QCOMPARE(day.actors.size(), 1U);
        QCOMPARE(day.actors[0].label, "Day");
        const Scene night =
            opened(level, {.layers = choicesAfterSwitching(day.level->layers, "Night", true)});
        QCOMPARE(night.actors.size(), 1U);
        QCOMPARE(night.actors[0].label, "Night");
    }

    void sublevelsThatMayNeverMeetDoNotClash()
    {
        const auto reviewWith = [](const char* streaming) {
            MadeUpLevel level;
            for (const char* name : {"Maze", "Mansion"}) {
                PackageBuilder sublevel(std::string("/Game/Maps/") + name);
                const int inner = sublevel.addLevel();
                sublevel.addLamp(inner, name, sublevel.number("Intensity", 8));
                sublevel.add("SkyLightComponent", sublevel.addActor("SkyLight", inner, "Sky"),
                             "SkyLightComponent0", {});
                level.project.write(sublevel, ".umap");
                level.map.add(streaming, 1, name, level.map.asset("WorldAsset", sublevel.package()));
            }
            // Through a project file, which must keep what was found.
            const Scene scene = valueOf(readProject(writeProject(opened(level))));
            QStringList said;
            const LevelReview review = reviewOf(std::make_shared<const Scene>(scene)).value_or(LevelReview());
            for (const FindingGroup& group : review.groups) {
                said << QString::fromStdString(std::string(group.code));
            }
            for (const CoverageGap& gap : review.notSeen) {
                said << QString::fromStdString(gap.cause.english());
            }
            return said.join('\n');
        };
        const QString together = reviewWith("LevelStreamingAlwaysLoaded");
        const QString apart = reviewWith("LevelStreamingDynamic");
        for (const char* code : {"sky_duplicate", "light_duplicate"}) {
            QVERIFY_CONTAINS(together, code);
            QVERIFY2(!apart.contains(code), code);
        }
        QVERIFY(apart.contains("on demand") && !together.contains("on demand"));
    }

    void thePlanAndTheCameraStartWhereThePlayerIs()
    {
        MadeUpLevel level;
        level.addHouse();
        const Scene scene = opened(level, {.usesBackdrop = true});
        QCOMPARE(scene.level->storeys.size(), 2U);
        QCOMPARE(scene.workPlane.height.value(), 321.0);
        QVERIFY(scene.level->storeys[0].squareMetres > 40.0 && scene.level->storeys[0].squareMetres < 55.0);
        QCOMPARE(valueOf(planCutOf(scene.workPlane)).height.value(), 445.0);
        const LightField field = lightFieldOf(scene);
        const View view = openingViewOf(scene, field, 1.5);
        QVERIFY(view.location.isApprox(Vec3(100, 300, 480), 1e-4));

        // The plane reaches past the walls, where it is dark. The darkest floor is a corner, 5 m along and
        // 2.5 m under the lamp.
        const LuxMap map = valueOf(solveGrid(field, gridOf(scene.workPlane)));
        QCOMPARE(statisticsOf(map.lux).least.value(), 0.0);
        QVERIFY(statisticsOnFloor(map, scene.workPlane).least.value() > 100.0 * 2.5 / std::pow(31.25, 1.5));
    }

    void withNoStartThePlanOpensUnderTheLampsAndNotInALargerCellar()
    {
        MadeUpLevel level;
        level.addBox({0, 0, -20}, {600, 600, 0});
        level.addBox({0, 0, 300}, {600, 600, 320});
        level.addLamp({300, 300, 250});
        level.addBox({0, 0, -520}, {1500, 600, -500});
        level.addBox({0, 0, -220}, {1500, 600, -200});
        const Scene scene = opened(level);
        QCOMPARE(scene.level->storeys.size(), 2U);
        QVERIFY(scene.level->storeys[0].squareMetres > scene.level->storeys[1].squareMetres);
        QCOMPARE(scene.workPlane.height.value(), 1.0);
    }

    void aStartWhoseFloorIsMissingDoesNotFallToTheGround()
    {
        MadeUpLevel level;
        level.addBox({-500, -500, -20}, {500, 500, 0});
        level.map.add("CapsuleComponent", level.map.addActor("PlayerStart", level.level, "Start"), "Capsule",
                      level.map.at(0, 0, 3000));
        QCOMPARE(valueOf(opened(level, {.usesBackdrop = true}).level->start).location.z(), 3068.0);
    }

    void aDarkCellarIsAStoreyAndTheInsideOfARockIsNot()
    {
        MadeUpLevel level;
        level.addHouse();
        level.addBox({-20, -20, -320}, {820, 620, -300});
        QCOMPARE(opened(level).level->storeys.size(), 3U);
        level.addBox({-100, -100, -400}, {900, 700, -50});
        QCOMPARE(opened(level).level->storeys.size(), 2U);
    }

    void aLevelIsStoredWholeAndItsMeshesAreNoChange()
    {
        MadeUpLevel level;
        level.addHouse();
        level.writeMesh("Pane", "BLEND_Translucent", true);
        level.addBox({0, 0, 0}, {10, 100, 100}, "/Game/Pane");
        level.addBox({0, 0, 0}, {10, 100, 100}, "/Game/Lost");
        level.addBox({0, 0, 0}, {10, 100, 100}, "/Engine/BasicShapes/Cube");
        const Scene scene = opened(level);
        QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
        for (const Actor& actor : scene.actors) {
            QVERIFY(actor.origin->body == actor.body);
        }
    }

    void lightsComeBeforeMeshesAndReadingCanBeCancelled()
    {
        MadeUpLevel level;
        level.addHouse();
        std::string early;
        const auto show = [&early](const OpenedScene& scene) {
            early = coverageOfScene(scene.scene).summary().english();
        };
        QCOMPARE(coverageOfScene(opened(level, {.showEarly = show})).meshesUsed, 7U);
        QCOMPARE(early, "0 of 7 meshes, 2 of 2 lights");
        early.clear();
        const auto untilLightsAreIn = [&early](std::size_t, std::size_t) { return early.empty(); };
        QVERIFY_CONTAINS(
            errorOf(openScene(level.written(), {.progress = untilLightsAreIn, .showEarly = show})),
            "cancelled");
    }

    void aTableOfLightsGetsAWorkPlaneUnderThem()
    {
        const Scene scene =
            valueOf(openSceneBytes("label,type,x,y,z,intensity,units\nA,point,9000,7000,300,100,cd\n",
                                   "a.csv", {}))
                .scene;
        QVERIFY(scene.workPlane.centre().head<2>().isApprox(Vec2(9000, 7000)));
    }
};

const Entry entry("level_meshes_test", runCases<LevelMeshesTest>);

} // namespace luxbench::test::level_meshes_test

#include "level_meshes_test.moc"
