#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/formats/ini/engine_ini.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/points/points_file.h"
#include "core/formats/points/targets_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/scene/properties/property.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

#include <clocale>

namespace luxbench::test::other_formats_test {

namespace {

std::string format1()
{
    return valueOf(readFile(dataPath("format-1.luxbench")));
}

QString refusalWith(std::string_view what, std::string_view with)
{
    return errorOf(readScene(replaced(format1(), what, with), "a.luxbench", {}));
}

QString placeOf(std::string_view part)
{
    const std::string text = format1();
    return QString("a.luxbench:%1: ")
        .arg(lines(std::string_view(text).substr(0, text.find(part) + 1)).size());
}

Result<ProjectSettings> ini(const std::string& text)
{
    Messages notes;
    return readEngineIni(text, newestEngine(), notes);
}

} // namespace

/// Project files, ini files and lists of points.
class OtherFormatsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void format1OpensWhole()
    {
        const Scene scene = valueOf(readProject(format1()));
        QCOMPARE(scene.engine().name, "5.6");
        QVERIFY(!scene.project.hasExtendedRange);
        QCOMPARE(scene.project.lensAttenuation, 0.65);
        QCOMPARE(scene.workPlane.height.value(), 85.0);
        QCOMPARE(scene.ids(), (ActorIds{1, 2, 5, 6, 7, 8, 9}));
        QCOMPARE(scene.actors[0].label, "Küche \"1\"");
        QCOMPARE(scene.actors[0].light()->unit, IntensityUnit::Lumens);
        QVERIFY(propertyFor("intensity").isUnknownOn(scene.actors[1]));
        QCOMPARE(scene.actors[4].light()->assumedSkyLuminance.value(), 2000.0);
        QCOMPARE(scene.actors[6].volume()->overrides[ExposureField::Iso], 800.0);
        QCOMPARE(scene.actors[6].volume()->brush->polygons.size(), 4U);
        QVERIFY_CONTAINS(QString::fromStdString(writeT3d(scene).text), "CastShadows=False");
        QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
    }

    void aBadProjectIsRefusedWithItsLine()
    {
        QVERIFY_CONTAINS(refusalWith("\"version\": 1", "\"version\": 4, \"new\": 1"),
                         "a.luxbench:3: version: the file has format 4, from a newer Luxbench");
        QCOMPARE(refusalWith("\"intensity\": 800.0", "\"intensity\": \"bright\""),
                 placeOf("\"intensity\": 800.0") + "intensity: expected a number");
        QVERIFY_CONTAINS(refusalWith("\"source_width\"", "\"source_wdith\""),
                         placeOf("\"source_width\"") + "source_wdith: a Rect Light has no property");
        QVERIFY_CONTAINS(refusalWith("\"5.6\"", "\"6.0\""), placeOf("\"5.6\"") + "engine: ");
        QVERIFY_CONTAINS(refusalWith("85.0,", "85.0,,"), placeOf("85.0,") + "this is not valid JSON");
        QVERIFY_CONTAINS(
            refusalWith("\"End Actor\"", "\"End Actor\", \"Begin Actor Class=WorldSettings\", \"End Actor\""),
            "the lines of one actor");
        QVERIFY_CONTAINS(refusalWith("[255, 200, 150]", "[1.0, 0.5, 0.2]"), "0 to 255");
        QVERIFY_CONTAINS(errorOf(readProject(format1().substr(0, 400))), "cut off");
        QVERIFY_CONTAINS(errorOf(readProject("{\"a\": 1}")), "not a Luxbench project");
        QVERIFY_CONTAINS(errorOf(readProject("{\"a\": " + std::string(100000, '['))), "nested more than 64");
    }

    void aProjectThatWouldNotOpenIsNotSaved()
    {
        Scene scene = valueOf(readProject(format1()));
        scene.actors[0].transform.location.x() = HUGE_VAL;
        const QTemporaryDir folder;
        QVERIFY_CONTAINS(errorOf(saveScene(scene, folder.filePath("a.luxbench").toStdString())),
                         "Location: inf is out of range");
        QVERIFY(QDir(folder.path()).isEmpty());
    }

    void aCommaLocaleChangesNothing()
    {
        const Scene scene = valueOf(readProject(format1()));
        const std::string t3d = writeT3d(scene).text;
        const std::string project = writeProject(scene);
        const Scene pasted = sceneOf(t3d).scene;
        if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) {
            QSKIP("This needs the de_DE.UTF-8 locale.");
        }
        const auto restore = qScopeGuard([] { QVERIFY(std::setlocale(LC_ALL, "C") != nullptr); });
        QCOMPARE(std::to_string(1.5), "1,500000");
        QCOMPARE(writeProject(valueOf(readProject(format1()))), project);
        QCOMPARE(writeT3d(scene).text, t3d);
        QVERIFY(sceneOf(t3d).scene == pasted);
    }

    void anIniFollowsTheEnginesPrecedence()
    {
        const std::string range = "r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange";
        const std::string renderer = "[/Script/Engine.RendererSettings]\n";
        QVERIFY(!valueOf(ini(renderer)).hasExtendedRange);
        QVERIFY(valueOf(ini(renderer + range + "=False\n" + lowerCase(range) + " = yes ; why\n"))
                    .hasExtendedRange);
        QVERIFY(!valueOf(ini("[ConsoleVariables]\n" + range + "=0\n" + renderer + range + "=True\n"))
                     .hasExtendedRange);
        QVERIFY(!valueOf(ini("[Other]\n" + range + "=True\n" + renderer + ";" + range + "=True\n"))
                     .hasExtendedRange);
        const ProjectSettings project = valueOf(ini(
            renderer +
            "r.EyeAdaptation.LensAttenuation=0.65\nr.DefaultFeature.AutoExposure.Method=2\nr.DefaultFeature.AutoExposure.Bias=0"));
        QCOMPARE(project.lensAttenuation, 0.65);
        QVERIFY(project.meteringMode == MeteringMode::Manual && project.exposureBias == Stops(0.0));
        QVERIFY_CONTAINS(errorOf(ini(renderer + "r.DefaultFeature.AutoExposure.Bias=1,5")),
                         "Line 2: r.DefaultFeature.AutoExposure.Bias");
        QVERIFY_CONTAINS(errorOf(ini("Begin Map")), "not an ini file");
    }

    void pointsReadAsPeopleSaveThem()
    {
        for (const char* text :
             {"1.5 2 3 0 2 0", "1.5,2,3,0,2,0\r\n\r\n", "1.5, 2, 3, 0, 2, 0", "1,5;2;3;0;2;0;\n;;;;;;",
              "1,5\t2\t3\t0\t2\t0", "Probes for level 3\n# note\nX,Y,Z,NX,NY,NZ\n\"1.5\",2,3,0,2,0",
              "name\tz\ty\tx\tnx\tny\tnz\nmain door\t3\t2\t1.5\t0\t2\t0"}) {
            const std::vector<Probe> probes = valueOf(readProbes(text));
            QVERIFY2(probes.size() == 1 && probes[0].point == Vec3(1.5, 2, 3) &&
                         probes[0].normal == Vec3::UnitY(),
                     text);
        }
        QCOMPARE(valueOf(readProbes("1.167;0;0\n2.5;0;0"))[0].point.x(), 1.167);
        QVERIFY(valueOf(readProbes("1 2 3"))[0].normal == Vec3::UnitZ());
        QVERIFY_CONTAINS(errorOf(readProbes("1 2 3 0 0 1\n1 2 3 0")), "Line 2: expected x y z nx ny nz");
        QVERIFY_CONTAINS(errorOf(readProbes("1 2 x 0 0 1")), "Line 1: \"x\" is not a number");
        QVERIFY_CONTAINS(errorOf(readProbes("1 2 3 0 0 0")), "no direction");
        QVERIFY_CONTAINS(errorOf(readProbes("1,2,3\n#VALUE!,2,3")), "Line 2: \"#VALUE!\" is not a number");
        QVERIFY_CONTAINS(errorOf(readProbes("x,y,z,nx,nz\n1,2,3,0,1")),
                         "Line 1: the header needs all of nx, ny and nz");
        QVERIFY_CONTAINS(errorOf(readProbes("title")), "no rows");
    }

    void aHeadersSeparatorAndQuotesKeepNamesWhole()
    {
        for (const char* text :
             {"name,x,y,z,note\nDesk,100,20,75,by the window", "name,x,y,z\n\"Door, front\",100,20,75",
              "name,x,y,z\n\"Door;\nfront\",100,20,75", "name,x,y,z\nDesk #2,100,20,75\n# Door,1,2,3",
              "name x y z\n\"Front door\"  100\t20 75", "\tx\ty\tz\n0\t100\t20\t75",
              "name\tnote\tx\ty\tz\tid\nDesk\t\t100\t20\t75\t4", "x y z\n100,20,75 # the desk",
              "| x | y | z |\n|---|---|---|\n| 100 | 20 | 75 |", "\t100\t20\t75", "\"Level 3\n100 20 75"}) {
            const std::vector<Probe> probes = valueOf(readProbes(text));
            QVERIFY2(probes.size() == 1 && probes[0].point == Vec3(100, 20, 75), text);
        }
    }

    void aRowCalledTotalIsAPointUnlessItAddsUp()
    {
        const std::string rows = "name,x,y,z,lux\nDesk,100.5,20,75,150\nDoor,1250.25,-40.5,0,1200.5\n";
        QCOMPARE(valueOf(readTargets(rows + "Total,1350.75,-20.5,75,1350.5")).size(), 2U);
        QCOMPARE(valueOf(readTargets(rows + "Total,,,,1350.5")).size(), 2U);
        QCOMPARE(valueOf(readTargets(rows + "Total,400,60,120,300")).size(), 3U);
    }

    void everyTableSettlesThousandsAlike()
    {
        struct Case {
            const char* x;
            const char* y;
            double meaning; ///< 0 where it is in doubt.
        };
        for (const auto& [x, y, meaning] :
             {Case{"1,500", "2.5", 1500.0}, Case{"1,500", "2,5", 1.5}, Case{"1.500", "2,5", 1500.0},
              Case{"1.500", "2.5", 1.5}, Case{"1\u202F500", "2", 1500.0}, Case{"1,500", "2", 0.0}}) {
            const std::string row = std::string(x) + ";" + y + ";0";
            const auto fixtures = readFixtureTable("X;Y;Z;lm\n" + row + ";800", {});
            const auto points = readProbes("x;y;z\n" + row);
            const auto targets = readTargets("x;y;z;lux\n" + row + ";>=" + x);
            if (meaning == 0.0) {
                for (const QString& error : {errorOf(fixtures), errorOf(points), errorOf(targets)}) {
                    QVERIFY_CONTAINS(error, "\"1,500\" could mean 1500 or 1.500");
                }
                continue;
            }
            QCOMPARE(valueOf(fixtures).scene.actors.at(0).transform.location.x(), meaning);
            QCOMPARE(valueOf(points).at(0).point.x(), meaning);
            QCOMPARE(valueOf(targets).at(0).lux.value(), meaning);
        }
    }
};

const Entry entry("other_formats_test", runCases<OtherFormatsTest>);

} // namespace luxbench::test::other_formats_test

#include "other_formats_test.moc"
