#include "core/base/files.h"
#include "tests/support/command_line.h"
#include "tests/support/entry.h"

namespace luxbench::test::daylight_test {

namespace {

/// With the file on standard input.
QJsonValue answer(const QString& command, const std::string& file, const QString& flags)
{
    return CommandLine().json(command + " - --engine 5.7 " + flags,
                              valueOf(readFile(dataPath("daylight/" + file))));
}

double luxIn(const std::string& file, const QString& flags)
{
    return answer("measure", file, flags)["mean"].toDouble();
}

QString warningsOf(const QJsonValue& json)
{
    return json["warnings"].toVariant().toStringList().join('\n');
}

} // namespace

/// Properties that change the result, and the sun command.
class DaylightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void scalesAndHidingChangeTheLux()
    {
        QCOMPARE(luxIn("glint.t3d", "--at 0,0,0"), 0.0);
        QCOMPARE_NEAR(luxIn("glint.t3d", "--at 5000,0,0"), 14.95, 1e-3);
        const QString bounce = "--at 100,0,50 --normal 0,0,-1 --bounce on --albedo 0.5";
        QCOMPARE(luxIn("indirect0.t3d", bounce), 0.0);
        QCOMPARE_NEAR(luxIn("indirect0.t3d", bounce + " --assume L.IndirectLightingIntensity=5"), 81.3, 0.01);
        const QJsonValue hidden = answer("measure", "actor_hidden.t3d", "--at 0,0,0");
        QCOMPARE(hidden["mean"].toDouble(), 0.0);
        QVERIFY_CONTAINS(warningsOf(hidden), "hidden in the game");
    }

    void oneSkyActs()
    {
        QCOMPARE_NEAR(luxIn("twosky.t3d", "--at 0,0,1"), 651.0, 0.002);
        const QJsonValue finding = answer("review", "twosky.t3d", "")["findings"][0];
        QCOMPARE(finding["code"].toString(), "sky_duplicate");
        QCOMPARE(finding["severity"].toString(), "error");
    }

    void aRealTimeSkyAndTheStockRigGiveSunAndSky()
    {
        // At 45 degrees the air passes 79.93% of the sun, and the sky gives 6.57% of it.
        QCOMPARE_NEAR(luxIn("realtimesky.t3d", "--at 0,0,1 --sky off"), 79'930.0 * std::sqrt(0.5), 0.002);
        QCOMPARE_NEAR(luxIn("realtimesky.t3d", "--at 0,0,1") - 79'930.0 * std::sqrt(0.5), 6570.0, 0.02);
        const QJsonValue rig = answer("measure", "sunsky.t3d", "--at 0,0,1");
        QCOMPARE_NEAR(rig["mean"].toDouble(), 75'000.0 * (0.812 * 0.766 + 0.068), 0.02);
        QVERIFY_CONTAINS(warningsOf(rig), "taken from the stock SunSky_C");
        QVERIFY_CONTAINS(rig["includes"].toString(), "no clouds or fog");
    }

    void whatIsNotEvaluatedIsNamed()
    {
        QVERIFY_CONTAINS(warningsOf(answer("exposure", "curve.t3d", "--luminance 1042.7")),
                         "AutoExposureBiasCurve, AutoExposureMeterMask");
        QVERIFY_CONTAINS(answer("measure", "source_texture.t3d", "--at 0,0,0")["includes"].toString(),
                         "not evaluated: SourceTexture");
        QVERIFY_CONTAINS(warningsOf(answer("radii", "source_texture.t3d", "")), "Left as it is");
    }

    void consoleVariablesAndTheLensDecideTheExposure()
    {
        const QJsonValue forced =
            answer("exposure", "cvar-level.t3d",
                   QString("--ini \"%1\"").arg(dataPath("daylight/cvar-override.ini").c_str()));
        QCOMPARE(forced["method"].toString(), "manual");
        QCOMPARE_NEAR(forced["scale"].toDouble(), 0.01178511, 1e-5);
        QCOMPARE(answer("exposure", "cine_f32.t3d", "--camera Cam")["values"]["DepthOfFieldFstop"].toDouble(),
                 22.0);
    }

    void anUnknownValueIsGivenOrRefusedByName()
    {
        const CommandLine cli;
        const std::string sky = actorText("SkyLight", "", "ActorLabel=Sky.1");
        QCOMPARE_NEAR(
            cli.json("measure - --at 0,0,0 --assume Sky.1.AssumedLuminance=100", sky)["mean"].toDouble(),
            314.159, 1e-5);
        QVERIFY_CONTAINS(cli.run("measure - --at 0,0,0 --assume Sky.1.Glow=1", sky).errors,
                         "no property \"Glow\"");
        QCOMPARE(cli.run("measure - --at 0,0,0 --assume Other.Intensity=1", sky).exitCode, 2);
    }

    void theSunIsPlacedAndWritten()
    {
        const CommandLine cli;
        const QString golden = "sun --latitude 39.742476 --longitude -105.1786 --utc-offset -7 ";
        const QJsonValue sun = cli.json(golden + "--date 2003-10-17 --time 12:30:30 -o day.t3d");
        QCOMPARE_NEAR(sun["elevation"].toDouble(), 39.872, 5e-4);
        QCOMPARE_NEAR(sun["azimuth"].toDouble(), 194.3402, 1e-4);
        QCOMPARE_NEAR(cli.json("measure day.t3d --at 0,0,1")["mean"].toDouble(), sun["lux"].toDouble(), 0.01);
        for (const char* when : {"--date 2023-02-29 --time 12:00", "--date 2023-02-28 --time 12:60",
                                 "--date 2023-02-28 --time noon"}) {
            QCOMPARE(cli.run(golden + when).exitCode, 2);
        }
    }
};

const Entry entry("daylight_test", runCases<DaylightTest>);

} // namespace luxbench::test::daylight_test

#include "daylight_test.moc"
