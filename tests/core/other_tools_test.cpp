#include "core/advice/readouts/other_tools.h"
#include "core/advice/readouts/other_units.h"
#include "core/base/csv.h"
#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/csv/fixture_table.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <map>

namespace luxbench::test::other_tools_test {

namespace {

std::string sampleTable()
{
    return valueOf(readFile(dataPath("fixtures.csv")));
}

Scene tableScene(const std::string& text)
{
    return valueOf(readFixtureTable(valueOf(decodeText(text)), {})).scene;
}

std::vector<Equivalent> equivalentsOf(const std::string& className, const std::string& lines)
{
    return equivalentsElsewhere(sceneOf(actorText(className, lines)).scene.actors.at(0), newestEngine());
}

double figure(const Equivalent& equivalent, std::string_view key)
{
    return std::map(equivalent.figures.begin(), equivalent.figures.end()).at(key);
}

} // namespace

/// Fixture tables, and a light's equivalents.
class OtherToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void textStaysTextInCsv()
    {
        QCOMPARE(csvLine({csvText("=1+1"), csvNumber(-2.5), csvText("a \"b\"; c")}),
                 "'=1+1,-2.5,\"a \"\"b\"\"; c\"\r\n");
        for (const char* text :
             {"=A1", "+x", "-x", "@x", "'=x", "'tis", " =x ", "\t=x", "a\r\nb", "\"", "a|b"}) {
            const std::vector<CsvRow> rows = valueOf(readCsv(csvLine({csvText(text), "1"}) + "2", ','));
            QCOMPARE(rows.at(0).cells, (std::vector<std::string>{text, "1"}));
            QCOMPARE(rows.at(1).line, std::string_view(text).find('\n') == std::string_view::npos ? 2 : 3);
        }
    }

    void aTableGivesItsLights()
    {
        QVERIFY(looksLikeFixtureTable(sampleTable()) &&
                !looksLikeFixtureTable(valueOf(readFile(dataPath("corridor.t3d")))));
        const Scene scene = tableScene(sampleTable());
        QCOMPARE(scene.actors.size(), 3U);
        const Actor& spot = scene.actors.at(0);
        QCOMPARE(spot.label, "Entrée");
        QVERIFY(spot.transform.location == Vec3(120.5, -40, 290));
        QCOMPARE_NEAR(valueOf(knownCandelas(spot, newestEngine())).value(), 954.93, 1e-5);
        QVERIFY(spot.light()->usesTemperature && spot.light()->temperature == Kelvin(3000.0));
        QCOMPARE(scene.actors.at(2).kind(), ActorKind::RectLight);
        QCOMPARE(tableScene(replaced(sampleTable(), "Panel", "Total")).actors.size(), 3U);
    }

    void aSpreadsheetsWaysChangeNothing()
    {
        const std::string plain = sampleTable();
        const std::string german = replaced(replaced(plain, ",", ";"), ".", ",");
        for (const std::string& text :
             {german, replaced(replaced(german, "1250,25", "1.250,25"), "3600", "3.600"),
              "sep=;\nLevel 2, lighting;;\n;;\n" + german + "Total;;;;;;6663,7\n", replaced(plain, ",", "\t"),
              replaced(replaced(plain, "Label,Type", "NAME, light type"), "spot", "Spot Light"),
              replaced(replaced(plain, "3600,lm", "\"3,600 lm\","), "450", "4.5 m"),
              replaced(plain, "\n", ",,\r\n"),
              replaced(replaced(plain, "X,", "\"X\n(cm)\","), ",,", ",N/A,")}) {
            QVERIFY2(tableScene(text) == tableScene(plain), text.c_str());
        }
        const Actor bare = tableScene("x_m;Y [m];Z (mm);Lumens\n1,5;2;2500;800").actors.at(0);
        QVERIFY(bare.transform.location == Vec3(150, 200, 250));
        QCOMPARE_NEAR(
            illuminance(valueOf(emitterOf(bare, {}, nullptr)), {150, 200, -750}, Vec3::UnitZ()).value(),
            0.63662, 1e-4);
    }

    void aDoubtfulTableIsRefusedWithItsLine()
    {
        const auto errorWith = [](const char* from, const char* to) {
            return errorOf(readFixtureTable(replaced(sampleTable(), from, to), {}));
        };
        QVERIFY_CONTAINS(errorWith("63.7", "6x7"), "Line 3: Intensity: \"6x7\" is not a number");
        QVERIFY_CONTAINS(errorWith("63.7", "63,7"), "Line 3: the row has more cells");
        QVERIFY_CONTAINS(errorWith("63.7,cd", "63.7,W"), "Line 3: the unit must be");
        QVERIFY_CONTAINS(errorWith("450", "#REF!"), "Line 3: Radius:");
        QVERIFY_CONTAINS(errorWith("rect", "A1"), "Line 4: the type must be");
        QVERIFY_CONTAINS(errorWith("Panel", "\"Panel"), "Line 4: a quotation mark");
        QVERIFY_CONTAINS(errorWith("Pitch", "X"), "mean the same");
        QVERIFY_CONTAINS(errorWith("Intensity", "Power"), "needs a header with an Intensity column");
        QVERIFY_CONTAINS(errorOf(readFixtureTable("X;Y;Z;lm\n0;0;0;1.500", {})), "could mean 1500 or 1.5");
    }

    void everyLightPropertyComesBack()
    {
        Scene scene;
        for (int kind = 0; kind <= static_cast<int>(ActorKind::SkyLight); ++kind) {
            Actor actor = classDefaultActor(static_cast<ActorKind>(kind), newestEngine());
            actor.label = "=cmd|\"a\";\n//b";
            actor.folder = "-Lights";
            actor.transform.location = {1.125, -2, 3e6};
            scene.add(actor);
            for (const Property& property : properties()) {
                const Value old = property.belongsTo(actor.kind()) ? property.get(actor) : Value();
                if (const double* number = std::get_if<double>(&old)) {
                    property.set(actor, std::round(*number) + 1.125);
                } else if (const bool* isOn = std::get_if<bool>(&old)) {
                    property.set(actor, !*isOn);
                } else if (std::holds_alternative<std::string>(old)) {
                    property.set(actor, std::string("/Game/A.A"));
                }
            }
            actor.light()->colour = {1, 200, 30};
            actor.ownerClass = "BP_Lamp_C";
            actor.unknown.set(propertyFor("mobility").index);
            scene.add(actor);
        }
        const std::string text = writeFixtureTable(scene).bytes;
        QVERIFY2(tableScene(text).actors == scene.actors, text.c_str());
    }

    void equivalentsMatchEachToolsConvention()
    {
        const auto point = equivalentsOf("PointLight", "Intensity=800\nIntensityUnits=Lumens");
        const auto spot =
            equivalentsOf("SpotLight", "Intensity=1000\nIntensityUnits=Lumens\nOuterConeAngle=45");
        const auto sun = equivalentsOf("DirectionalLight", "Intensity=100000");
        const std::array<std::array<double, 3>, 3> expected{
            {{1.1713, 9.9977, 146.41}, {800, 1000, 100000}, {800, 1707.1, 100000}}};
        for (std::size_t tool = 0; tool < 3; ++tool) {
            QCOMPARE_NEAR(valueOf(point.at(tool).intensity), expected.at(tool)[0], 1e-4);
            QCOMPARE_NEAR(valueOf(spot.at(tool).intensity), expected.at(tool)[1], 1e-4);
            QCOMPARE_NEAR(valueOf(sun.at(tool).intensity), expected.at(tool)[2], 1e-4);
            QVERIFY(!equivalentsOf("PointLight", "bUseInverseSquaredFalloff=False").at(tool).intensity);
        }
        QCOMPARE(figure(spot[0], "spot_size"), 90.0);
        QCOMPARE_NEAR(figure(spot[1], "lumens_without_reflector"), 6828.0, 1e-4);
        QCOMPARE(figure(spot[2], "attenuation"), 2.0);
    }

    void anotherToolsFigureGivesUnrealsCandelas()
    {
        using enum OtherTool;
        const Actor point = sceneOf(actorText("PointLight", "")).scene.actors.at(0);
        const Actor spot = sceneOf(actorText("SpotLight", "OuterConeAngle=45")).scene.actors.at(0);
        const Actor rect =
            sceneOf(actorText("RectLight", "SourceWidth=60\nSourceHeight=60")).scene.actors.at(0);
        const Actor sun = sceneOf(actorText("DirectionalLight", "")).scene.actors.at(0);
        struct Case {
            const Actor& light;
            OtherTool tool;
            const char* unit;
            double figure;
            double intensity;
        };
        // A rect of 0.36 m² at 1,000 nits peaks at 360 cd, and Unreal renders twice what is typed.
        for (const Case& given :
             {Case{point, Blender, "W", 1.1713, 63.662}, Case{point, Blender, "w-unitless", 800, 63.662},
              Case{point, Godot, "lm", 800, 63.662}, Case{spot, Blender, "w", 9.9977, 543.39},
              Case{spot, Unity, "lm", 1000, 543.39}, Case{spot, Unity, "lm-no-reflector", 6828.4, 543.39},
              Case{spot, Godot, "lm", 1707.1, 543.39}, Case{rect, Unity, "nits", 1000, 180},
              Case{sun, Blender, "w", 146.41, 100'000}}) {
            const Light light =
                valueOf(withOtherFigure(given.light, given.tool, given.unit, given.figure, newestEngine()));
            QCOMPARE_NEAR(light.intensity, given.intensity, 1e-4);
            QVERIFY(light.kind == LightKind::Directional || light.unit == IntensityUnit::Candelas);
        }
        QVERIFY_CONTAINS(errorOf(withOtherFigure(rect, Godot, "lm", 1, newestEngine())), "not verified");
        QCOMPARE(errorOf(withOtherFigure(point, Unity, "nits", 1, newestEngine())),
                 "\"nits\" is not one of lm, cd");
    }

    void anAreaLampHasItsAxesTurned()
    {
        const auto rect = equivalentsOf(
            "RectLight", "Intensity=3600\nIntensityUnits=Lumens\nSourceWidth=120\nSourceHeight=30");
        QCOMPARE_NEAR(figure(rect[1], "nominal_nits"), 3183.1, 1e-4);
        QCOMPARE_NEAR(valueOf(rect[0].intensity), 7200.0 / 683.0, 1e-9);
        QCOMPARE(figure(rect[0], "size_x"), 1.2);
        QCOMPARE(figure(rect[0], "size_y"), 0.3);
        // Blender's lamp points down. X 90° raises it to +Y, and Z -90° swings it to +X, upright.
        QCOMPARE(figure(rect[0], "rotation_x"), 90.0);
        QCOMPARE(figure(rect[0], "rotation_y"), 0.0);
        QCOMPARE(figure(rect[0], "rotation_z"), -90.0);
        QVERIFY(!rect[2].intensity);
    }
};

const Entry entry("other_tools_test", runCases<OtherToolsTest>);

} // namespace luxbench::test::other_tools_test

#include "other_tools_test.moc"
