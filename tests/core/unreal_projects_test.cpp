#include "core/project/open_scene.h"
#include "core/project/reloading.h"
#include "core/released/replacing_reload.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"
#include "tests/support/entry.h"
#include "tests/support/package_builder.h"

namespace luxbench::test::unreal_projects_test {

namespace {

constexpr const char* hallLevel = "/Game/Maps/Hall.Hall:PersistentLevel";

const Actor& labelled(const Scene& scene, const std::string& label)
{
    return scene.actors.at(static_cast<std::size_t>(std::ranges::find(scene.actors, label, &Actor::label) -
                                                    scene.actors.begin()));
}

OpenedScene opened(const MadeUpProject& project)
{
    return valueOf(openScene(project.file(), {}));
}

void addLampInstance(PackageBuilder& map, int level, const std::string& classPath, const std::string& label,
                     const std::string& tags)
{
    const int actor = map.addActor(classPath, level, label);
    const int root = map.add("SceneComponent", actor, "Root", map.at(0, 0, 300));
    map.add("SpotLightComponent", actor, "Bulb",
            tags + map.object("AttachParent", root) + map.word("CreationMethod", "SimpleConstructionScript"));
}

void writePartitionedHall(const MadeUpProject& project)
{
    PackageBuilder map("/Game/Maps/Hall");
    map.addLevel(true);
    project.write(map, ".umap");
}

PackageBuilder externalPackage(const std::string& name)
{
    return PackageBuilder("/Game/__ExternalActors__/Maps/Hall/0/AA/" + name);
}

} // namespace

/// Made-up projects. The real ones are in real_levels_test.cpp.
class UnrealProjectsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelIsChosenByAnyUniqueEndOfItsName()
    {
        const MadeUpProject project;
        project.writeLevel("Hall", 1);
        project.writeLevel("Yard", 2);
        project.writeLevel("Old/Yard", 3);
        project.write("Plugins/Kit/Kit.uplugin", "{}");
        project.write("Plugins/Kit/Content/Demo.umap", "");
        QCOMPARE(levelsOf(valueOf(openUnrealProject(project.file()))).back().package, "/Kit/Demo");
        QCOMPARE(opened(project).level.package, "/Game/Maps/Hall");
        for (const char* name : {"/Game/Maps/Old/Yard", "old/yard.umap", "Content\\Maps\\Old\\Yard",
                                 "/Game/Maps/Old/Yard.Yard"}) {
            QCOMPARE(
                valueOf(openScene(project.file(), {.level = name})).scene.actors.at(0).light()->intensity,
                3.0);
        }
        QVERIFY_CONTAINS(errorOf(openScene(project.file(), {.level = "Yard"})), "could be any of");
        QVERIFY_CONTAINS(errorOf(openScene(project.file(), {.level = "all"})), "it has no level \"all\"");
        project.write("Config/DefaultEngine.ini", "");
        QVERIFY_CONTAINS(errorOf(openScene(project.file(), {})), "so choose one: /Game/Maps/Hall");
    }

    void settingsSayWhereTheyCameFrom()
    {
        const MadeUpProject project;
        project.writeLevel("Hall", 1);
        const OpenedScene level = valueOf(openScene(project.pathOf("Content/Maps/Hall.umap"), {}));
        QCOMPARE(describeSources(level.found.settings).english(),
                 "Unreal 5.4 (Game.uproject), extended range off (the engine's default).");
        QCOMPARE(level.scene.project.exposureBias, Stops(2.0));
        QCOMPARE(level.found.settings.sources.at(4).origin.english(), "DefaultEngine.ini, line 4");
        project.write("Saved/copy.t3d", actorText("PointLight", ""));
        for (const char* association : {"", "{56A105CA-4276-DF60-FA14-12974B7EC756}", "12974B7E-4276"}) {
            project.write("Game.uproject", std::string(R"({"EngineAssociation": ")") + association + "\"}");
            QCOMPARE(opened(project).scene.engine().name, "5.5");
            QCOMPARE(valueOf(openScene(project.pathOf("Saved/copy.t3d"), {})).scene.engine().name, "5.5");
        }
        project.write("Game.uproject", "\xEF\xBB\xBF{\"EngineAssociation\": \"4.22\"}\r\n");
        QVERIFY_CONTAINS(joined(opened(project).notes),
                         "This is from Unreal 4.22. Luxbench calculates as 4.27");
        project.write("Config/DefaultEngine.ini", "[SystemSettings]\nr.AllowStaticLighting=maybe");
        QVERIFY_CONTAINS(errorOf(openScene(project.file(), {})),
                         "DefaultEngine.ini:2: r.AllowStaticLighting");
    }

    void whatAMovedOrDeletedLevelLeavesIsNoLevel()
    {
        const MadeUpProject project;
        project.writeLevel("Hall", 1);
        PackageBuilder moved("/Game/Maps/Moved");
        moved.add("ObjectRedirector", 0, "Moved", {},
                  PackageBuilder::raw(moved.imported("/Game/Maps/Hall.Hall")));
        project.write(moved, ".umap");
        PackageBuilder deleted("/Game/Maps/Deleted");
        deleted.add("MetaData", 0, "PackageMetaData", {});
        project.write(deleted, ".umap");
        const std::vector<Level> levels = levelsOf(valueOf(openUnrealProject(project.file())));
        QCOMPARE(levels.size(), 1U);
        QCOMPARE(levels.front().package, "/Game/Maps/Hall");
    }

    void aLightInheritsThroughParentsAndRedirectors()
    {
        const MadeUpProject project;
        project.writeLampBlueprint("/Script/Game.NativeBase");
        PackageBuilder child("/Game/BP_Child");
        const int generated =
            child.add("BlueprintGeneratedClass", 0, "BP_Child_C", {}, {}, child.imported("/Game/Old.Old_C"));
        child.add("SpotLightComponent", generated, "Bulb_GEN_VARIABLE", child.number("Intensity", 400));
        project.write(child);
        PackageBuilder old("/Game/Old");
        old.add("ObjectRedirector", 0, "Old_C", {},
                PackageBuilder::raw(old.imported("/Game/bp_lamp.BP_Lamp_C")));
        project.write(old);
        PackageBuilder map("/Game/Maps/Hall");
        const int level = map.addLevel();
        addLampInstance(map, level, "/Game/BP_Child.BP_Child_C", "Child",
                        map.members("LightingChannels", "LightingChannels", map.flag("bChannel0", false)));
        addLampInstance(map, level, "/Game/BP_Lamp.BP_Lamp_C", "Own", map.number("Intensity", 5));
        addLampInstance(map, level, "/Game/BP_Gone.BP_Gone_C", "Gone", {});
        map.add("SceneComponent", map.addActor("/Game/BP_Lamp.BP_Lamp_C", level, "Stale"), "Root");
        project.write(map, ".umap");

        const OpenedScene hall = opened(project);
        const Actor& lamp = labelled(hall.scene, "Child");
        QCOMPARE(lamp.light()->intensity, 400.0);
        QCOMPARE(lamp.light()->unit, IntensityUnit::Lumens);
        QCOMPARE(lamp.light()->outerCone.value(), 30.0);
        QCOMPARE(channelsOf(*lamp.light()), 2U);
        QCOMPARE(lamp.transform.location.z(), 250.0);
        QVERIFY(lamp.unknown.none() && lamp.origin->inheritsIntensity);
        const Origin& own = *labelled(hall.scene, "Own").origin;
        QVERIFY(!own.inheritsIntensity && own.blueprintUnit == IntensityUnit::Lumens);
        QVERIFY(!isBrightnessKnown(labelled(hall.scene, "Gone")));
        QVERIFY_CONTAINS(joined(hall.notes), "BP_Gone_C – This Blueprint was not read");
        QVERIFY_CONTAINS(joined(hall.notes), "Stale – Lacks its Blueprint's light Bulb");

        // What the child sets is known without its parent; the rest is not.
        project.write("Content/BP_Lamp.uasset", "version https://git-lfs.github.com/spec/v1\n");
        const OpenedScene orphaned = opened(project);
        QVERIFY(!propertyFor("intensity").isUnknownOn(labelled(orphaned.scene, "Child")));
        QVERIFY(propertyFor("intensity_units").isUnknownOn(labelled(orphaned.scene, "Child")));
        QVERIFY_CONTAINS(joined(orphaned.notes), "Git LFS pointer");
        project.writeLampBlueprint("/Game/BP_Child.BP_Child_C");
        QCOMPARE(labelled(opened(project).scene, "Child").light()->intensity, 400.0);
    }

    void pastedTextGetsItsBlueprintsValues()
    {
        const MadeUpProject project;
        project.writeLampBlueprint();
        const Actor lamp = valueOf(openSceneBytes(pastedLamp(), "a",
                                                  {.project = valueOf(openUnrealProject(project.file()))}))
                               .scene.actors.at(0);
        QCOMPARE(lamp.light()->intensity, 800.0);
        QCOMPARE(lamp.transform.location.z(), 250.0);
        QVERIFY(lamp.unknown.none());
        QVERIFY(!isBrightnessKnown(sceneOf(pastedLamp()).scene.actors.at(0)));
    }

    void externalActorsAreAttachedAndFiledAndOneBadFileCostsOnlyItself()
    {
        const MadeUpProject project;
        writePartitionedHall(project);
        PackageBuilder parent = externalPackage("Z");
        parent.addLamp(parent.imported(hallLevel), "Parent",
                       parent.at(100, 0, 0) + parent.numbers("RelativeRotation", "Rotator", {0, 90, 0}),
                       parent.guid("FolderGuid", 2));
        project.write(parent);
        for (const std::string target : {"Parent", "Gone"}) {
            PackageBuilder child = externalPackage("On" + target);
            child.addLamp(child.imported(hallLevel), "On" + target,
                          child.at(10, 0, 0) +
                              child.object("AttachParent", child.imported(hallLevel + ("." + target) +
                                                                          "_0.LightComponent0")));
            project.write(child);
        }
        PackageBuilder folders("/Game/__ExternalObjects__/Maps/Hall/0/AA/F");
        folders.add("ActorFolder", folders.imported(hallLevel), "A",
                    folders.guid("FolderGuid", 1) + folders.text("FolderLabel", "Lighting"));
        folders.add("ActorFolder", folders.imported(hallLevel), "B",
                    folders.guid("FolderGuid", 2) + folders.guid("ParentFolderGuid", 1) +
                        folders.text("FolderLabel", "Key"));
        project.write(folders);
        PackageBuilder odd = externalPackage("Odd");
        odd.addLamp(odd.imported(hallLevel), "Odd", odd.number("Intensity", NAN));
        project.write(odd);
        project.write("Content/__ExternalActors__/Maps/Hall/0/AA/Cut.uasset", odd.bytes().substr(0, 600));

        const OpenedScene hall = opened(project);
        QCOMPARE(hall.scene.actors.size(), 3U);
        const Actor& child = labelled(hall.scene, "OnParent");
        QVERIFY(child.transform.location.isApprox(Vec3(100, 10, 0)));
        QCOMPARE(child.parent, labelled(hall.scene, "Parent").id);
        QCOMPARE(labelled(hall.scene, "Parent").folder, "Lighting/Key");
        QVERIFY(propertyFor("location").isUnknownOn(labelled(hall.scene, "OnGone")));
        QVERIFY_CONTAINS(joined(hall.notes), "Cut.uasset – Left out: it is damaged");
        QVERIFY_CONTAINS(joined(hall.notes), "Odd_0 – Left out, as it could not be read: Intensity");

        std::size_t last = 0;
        const Progress stopAtThree = [&last](std::size_t done, std::size_t) { return (last = done) < 3; };
        QVERIFY_CONTAINS(errorOf(openScene(project.file(), {.progress = stopAtThree})), "cancelled");
        QCOMPARE(last, 3U);
    }

    void sublevelsAndInstancesArePlacedByTheirTransforms()
    {
        const MadeUpProject project;
        PackageBuilder wing("/Game/Maps/Wing");
        wing.addLamp(wing.addLevel(), "WingLamp", wing.at(10, 0, 0));
        project.write(wing, ".umap");
        PackageBuilder map("/Game/Maps/Hall");
        const int level = map.addLevel();
        map.add("SceneComponent",
                map.addActor("LevelInstance", level, "Copy", map.asset("WorldAsset", "/Game/Maps/Wing")),
                "Root", map.at(0, 0, 500));
        const std::string quarterTurn =
            map.numbers("Rotation", "Quat", {0, 0, std::sqrt(0.5), std::sqrt(0.5)});
        map.add("LevelStreamingDynamic", 1, "A",
                map.asset("WorldAsset", "/Game/Maps/Wing") +
                    map.members("LevelTransform", "Transform",
                                quarterTurn + map.numbers("Translation", "Vector", {1000, 0, 0})));
        for (const char* other : {"/Game/Maps/Hall", "/Game/Maps/Lost"}) {
            map.add("LevelStreamingDynamic", 1, other, map.asset("WorldAsset", other));
        }
        project.write(map, ".umap");

        const OpenedScene hall = opened(project);
        QCOMPARE(hall.scene.actors.size(), 2U);
        QVERIFY(hall.scene.actors[0].transform.location.isApprox(Vec3(10, 0, 500)));
        QVERIFY(hall.scene.actors[1].transform.location.isApprox(Vec3(1000, 10, 0)));
        QCOMPARE(hall.scene.actors[1].origin->level, "/Game/Maps/Wing");
        QVERIFY_CONTAINS(joined(hall.notes), "Lost – This sublevel was left out: its package is missing.");
        QVERIFY_CONTAINS(joined(hall.notes), "it is inside itself");
        QCOMPARE(fileOfPackage(valueOf(hall.project), "/Game/../Hall", ".umap"), "");
    }

    void aTemplatesMeshThatWasChangedIsNotUsed()
    {
        const MadeUpProject project;
        PackageBuilder map("/Game/Maps/Hall");
        const int box = map.addActor("StaticMeshActor", map.addLevel(), "Box");
        map.add("StaticMeshComponent", box, "StaticMeshComponent0",
                map.object("StaticMesh", map.imported("/Game/LevelPrototyping/Meshes/SM_Cube.SM_Cube")));
        project.write(map, ".umap");
        QVERIFY_CONTAINS(joined(opened(project).notes), "SM_Cube – Taken to be the template's mesh");
        PackageBuilder mesh("/Game/LevelPrototyping/Meshes/SM_Cube");
        mesh.add("StaticMesh", 0, "SM_Cube",
                 mesh.members("ExtendedBounds", "BoxSphereBounds",
                              mesh.numbers("BoxExtent", "Vector", {50, 50, 50})));
        project.write(mesh);
        QVERIFY(opened(project).scene.actors.empty());
        QVERIFY_CONTAINS(joined(opened(project).notes), "1 × SM_Cube");
    }

    void whatCannotBeReadIsNamed()
    {
        PackageBuilder map("/Game/A");
        map.addLamp(map.addLevel(), "Lamp",
                    map.at(1, 2, 3) +
                        map.members("LightingChannels", "LightingChannels", map.flag("bChannel1", true)));
        const std::string whole = map.bytes();
        const auto refusalWith = [&whole](std::size_t at, std::uint32_t number) {
            return errorOf(
                readScene(std::string(whole).replace(at, 4, PackageBuilder::raw(number)), "A.umap", {}));
        };
        QVERIFY_CONTAINS(refusalWith(16, 1019), "A.umap: its package version (-8, 522, 1019) is unknown");
        QVERIFY_CONTAINS(refusalWith(12, 0), "cooked package");
        QVERIFY_CONTAINS(refusalWith(44, 0x80000000), "cooked package");
        QVERIFY_CONTAINS(refusalWith(48, 0x7FFFFFFF), "it is damaged");
        QVERIFY_CONTAINS(refusalWith(0, 1), "not an editor package");
        for (std::size_t length = 0; length < whole.size(); length += 5) {
            QVERIFY_CONTAINS(errorOf(readScene(whole.substr(0, length), "A.umap", {})), "damaged");
        }
        for (std::size_t at = 4; at + 4 <= whole.size(); ++at) {
            for (const std::uint32_t number : {0x7FFFFFFFU, 0x80000000U, 0xFFFFFFFFU, 3U}) {
                const QString refusal = refusalWith(at, number);
                QVERIFY2(refusal.isEmpty() || refusal.startsWith("A.umap: "), qPrintable(refusal));
            }
        }
    }

    void aChangeToAnyFileThatWasNeededIsSeen()
    {
        const MadeUpProject project;
        writePartitionedHall(project);
        PackageBuilder lamp = externalPackage("A");
        addLampInstance(lamp, lamp.imported(hallLevel), "/Game/BP_Lamp.BP_Lamp_C", "Lamp", {});
        const std::vector<std::function<void()>> changes{
            [&] { project.write(lamp); }, [&] { project.writeLampBlueprint(); },
            [&] { project.write("Config/DefaultEngine.ini", ""); },
            [&] { project.write("Game.uproject", "{}"); }, [&] { project.writeLevel("Hall", 1); }};
        for (const auto& change : changes) {
            const WatchedFiles watched = opened(project).watched;
            project.write("Content/Other.uasset", "");
            QVERIFY(watched.now() == watched);
            change();
            QVERIFY(watched.now() != watched);
        }
    }

    void aReloadKeepsWhatWasAddedHere()
    {
        const MadeUpProject project;
        project.writeLevel("Hall", 1);
        const Scene read = opened(project).scene;
        Scene scene = read;
        ActorIds selection{1, scene.add({.label = "Meter", .body = Meter(), .parent = 1})};
        QVERIFY(!hasEditsTo(read, scene));
        scene.actors[0].light()->intensity = 7;
        QVERIFY(hasEditsTo(read, scene));

        PackageBuilder map("/Game/Maps/Hall");
        const int level = map.addLevel();
        map.addLamp(level, "New", {});
        map.addLamp(level, "HallLamp", map.number("Intensity", 2));
        project.write(map, ".umap");
        takeReloaded(read, opened(project).scene, scene, selection);
        QCOMPARE(scene.actors.size(), 3U);
        QCOMPARE(labelled(scene, "HallLamp").light()->intensity, 2.0);
        QCOMPARE(labelled(scene, "Meter").parent, labelled(scene, "HallLamp").id);
        QCOMPARE(selection, (ActorIds{2, 3}));
    }
};

const Entry entry("unreal_projects_test", runCases<UnrealProjectsTest>);

} // namespace luxbench::test::unreal_projects_test

#include "unreal_projects_test.moc"
