#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/luxbench/project_file.h"
#include "core/scene/properties/property.h"
#include "tests/support/entry.h"
#include "tests/support/level_scenes.h"
#include "tests/support/package_builder.h"
#include "tests/support/support.h"

namespace luxbench::test::project_format_test {

namespace {

std::string fixture(int format)
{
    return valueOf(readFile(dataPath("format-" + std::to_string(format) + ".luxbench")));
}

QString refusalWith(std::string_view good, std::string_view bad)
{
    return errorOf(readProject(replaced(fixture(2), good, bad)));
}

} // namespace

/// What formats 2 and 3 added, and the way up to them.
class ProjectFormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void format2OpensWhole()
    {
        const Scene scene = valueOf(readProject(fixture(2)));
        QCOMPARE(scene.project.localShadowContrast, 0.7);
        QVERIFY(scene.transport.hasBounce);
        QCOMPARE(scene.waivers.at(0).reason, "A \"cheat\" on purpose");
        const Actor& lamp = *scene.find(1);
        QCOMPARE(lamp.parent, 4U);
        QCOMPARE(lamp.light()->profile->peakCandelas, 1000.0);
        QCOMPARE(channelsOf(*lamp.light()), 3U);
        QCOMPARE(lamp.origin->componentName, "Bulb");
        QCOMPARE(asRead(lamp).light()->intensity, 100.0);
        QVERIFY(propertyFor("temperature").isUnknownOn(asRead(lamp)));
        QCOMPARE(scene.find(2)->room()->openings.at(0).wall, Wall::MinusY);
        QCOMPARE(scene.find(4)->shape()->mesh->vertices.at(2)[1], 100.1F);
        QCOMPARE(scene.find(6)->camera()->overrides[ExposureField::Iso], 800.0);
        QVERIFY(!asRead(*scene.find(6)).camera()->overrides[ExposureField::Iso]);
        QCOMPARE(scene.find(9)->meter()->relation, TargetRelation::AtLeast);
        QCOMPARE(scene.find(10)->meter()->waypoints.size(), 3U);
        QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
    }

    void format3OpensWhole()
    {
        Scene scene = valueOf(readProjectWithBackdrop(fixture(3)));
        QVERIFY(valueOf(readProject(writeProject(scene))) == withoutBackdrop(scene));
        QCOMPARE(scene.unrealProject, "../Game/Game.uproject");
        QCOMPARE(scene.backdrop->instances().size(), 3U);
        QCOMPARE(scene.newId(), 21U);
        QVERIFY(!scene.actors.at(1).origin->placement.empty());
        QVERIFY(!labelled(scene, "Hidden").shape()->isVisible);
        QCOMPARE(labelled(scene, "Crate").transform.location.z(), 150.0);
        QCOMPARE(labelled(scene, "Crate").origin->actorName, "Crate_0");
        QCOMPARE(labelled(scene, "Sail").shape()->mesh->vertices.at(2)[1], 100.1F);
    }

    void aProjectFileFindsItsUnrealProjectAfterBothHaveMoved()
    {
        const MadeUpProject folder;
        folder.write("Old/Game/Game.uproject", "{}");
        folder.write("Old/Light/keep.txt", "");
        Scene scene = levelOf(lampText("Lamp", 10));
        scene.unrealProject = folder.pathOf("Old/Game/Game.uproject");
        QVERIFY(saveScene(scene, folder.pathOf("Old/Light/hall.luxbench")));
        QVERIFY(QDir().rename(folder.pathOf("Old").c_str(), folder.pathOf("New").c_str()));

        const std::string file = folder.pathOf("New/Light/hall.luxbench");
        const OpenedScene moved = valueOf(openScene(file, {}));
        QCOMPARE(moved.scene.unrealProject, folder.pathOf("New/Game/Game.uproject"));
        QCOMPARE(joined(moved.notes), QString());

        QVERIFY(QFile::remove(moved.scene.unrealProject.c_str()));
        const OpenedScene alone = valueOf(openScene(file, {}));
        QVERIFY_CONTAINS(joined(alone.notes), "Its Unreal project is no longer at");
        QCOMPARE(alone.scene.actors.size(), 1U);
    }

    void linesThatFormat1OnlyKeptNowCount()
    {
        const std::string kept = "\"      CastShadows=False\",";
        QVERIFY(fixture(1).find(kept) != std::string::npos);
        const auto lampWith = [&kept](const std::string& line) {
            return valueOf(readProject(replaced(fixture(1), kept, kept + "\"" + line + "\","))).actors.at(0);
        };
        const Actor lamp = lampWith("LightingChannels=(bChannel0=False,bChannel2=True)");
        QVERIFY(!lamp.light()->castsShadows);
        QCOMPARE(channelsOf(*lamp.light()), 4U);
        QCOMPARE(lampWith("IESBrightnessScale=0.25").light()->iesBrightnessScale, 0.25);
        QCOMPARE(lampWith("IESBrightnessScale=nonsense").label, lamp.label);
    }

    void whatPointsNowhereIsRefused()
    {
        QVERIFY_CONTAINS(refusalWith("\"parent\": 4", "\"parent\": 3"), "no actor has the id 3");
        QVERIFY_CONTAINS(refusalWith("\"parent\": 4", "\"parent\": 1"), "attached to itself");
        QVERIFY_CONTAINS(refusalWith("\"mesh\": 0", "\"mesh\": 1"), "none with the number 1");
        QVERIFY_CONTAINS(refusalWith("\"0 1 2\"", "\"0 1 3\""), "there is no vertex 3");
        QVERIFY_CONTAINS(refusalWith("\"0 1 2\"", "\"0 1 -2\""), "\"-2\" is not a number that fits");
        QVERIFY_CONTAINS(refusalWith("100.1", "nan"), "\"nan\" is not a number that fits");
        QVERIFY_CONTAINS(refusalWith("\"0 45 90\"", "\"0 45 45\""), "rising angles");
        QVERIFY_CONTAINS(refusalWith("\"0 360\"", "\"0 180\""), "from 0 to 360");
        QVERIFY_CONTAINS(refusalWith("\"1000 500.5 0 ", "\""), "expected 6 numbers");
        QVERIFY_CONTAINS(refusalWith("\"mesh\": 0", "\"profile\": 0"), "a Static Mesh has none");
    }
};

const Entry entry("project_format_test", runCases<ProjectFormatTest>);

} // namespace luxbench::test::project_format_test

#include "project_format_test.moc"
