#include "core/base/files.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace luxbench::test::commands_test {

namespace {

struct Outcome {
    int exitCode = 0;
    QString output;
    QString errors;
};

} // namespace

/// The command line's contract, through the real program.
class CommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    [[nodiscard]] Outcome run(const QString& words, const std::string& input = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(LUXBENCH_CLI, words.split(' ', Qt::SkipEmptyParts));
        process.write(QByteArray::fromStdString(input));
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput(), process.readAllStandardError()};
    }

    [[nodiscard]] QJsonValue json(const QString& words, const std::string& input = {}) const
    {
        const Outcome outcome = run(words + " --json", input);
        const QJsonDocument document = QJsonDocument::fromJson(outcome.output.toUtf8());
        if (outcome.exitCode != 0 || !document.isObject()) {
            throw std::runtime_error((words + ": " + outcome.errors).toStdString());
        }
        return document.object();
    }

    void write(const QString& name, const std::string& text) const
    {
        QVERIFY(writeFileAtomically(folder_.filePath(name).toStdString(), text));
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* name : {"corridor.t3d", "four-volumes.t3d", "format-1.luxbench"}) {
            write(name, valueOf(readFile(dataPath(name))));
        }
    }

    void convert()
    {
        const QJsonValue spot = json("convert 1000 lm --light spot --outer-cone 45");
        QCOMPARE_NEAR(spot["candelas"].toDouble(), 543.389, 1e-5);
        QCOMPARE_NEAR(spot["unitless"].toDouble(), 339618.0, 1e-5);
        QCOMPARE_NEAR(spot["emitted_lumens"].toDouble(), 1000.0 / 3.0, 1e-9);
        QVERIFY(spot["nits"].isNull());
        QCOMPARE(json("convert -2 ev --light point")["candelas"].toDouble(), 0.25);
        QCOMPARE_NEAR(json("convert -.5 ev")["candelas"].toDouble(), std::sqrt(0.5), 1e-12);
        QCOMPARE_NEAR(json("convert 1000 nits --light rect --width 120 --height 9")["candelas"].toDouble(),
                      108.0, 1e-9);
        QCOMPARE_NEAR(json("convert 24 cd --light rect --engine 5.5")["ev"].toDouble(), 3.0, 1e-9);
        QVERIFY(json("convert 8 cd --light point --engine 5.2")["ev"].isNull());
        QVERIFY_CONTAINS(run("convert 5000 unitless").output, "Candelas  8\n");
    }

    void radius()
    {
        QCOMPARE_NEAR(json("radius --distance 300 --keep 0.9")["radius"].toDouble(), 630.3134, 1e-6);
        QCOMPARE_NEAR(json("radius --candelas 100 --max-loss 1")["radius"].toDouble(), 1043.4, 1e-4);
    }

    void exposure()
    {
        const QJsonValue plain = json("exposure");
        QCOMPARE(plain["method"].toString(), "histogram");
        QVERIFY(plain["scale"].isNull());
        QCOMPARE(plain["warnings"].toArray().size(), 2);
        QCOMPARE_NEAR(json("exposure --luminance 100")["scale"].toDouble(), 0.0036, 1e-9);

        const QJsonValue door = json("exposure four-volumes.t3d --at 1500,0,150 --engine 5.6");
        QCOMPARE_NEAR(door["white_point_min"].toDouble(), 362.04, 1e-5);
        QCOMPARE(door["bias"].toDouble(), 0.5);
        QCOMPARE(door["sources"]["AutoExposureBias"].toString(), "Interior");
        QCOMPARE(door["sources"]["CameraISO"].toString(), "engine");

        const QJsonValue manual = json(
            "exposure --set AutoExposureMethod=AEM_Manual --set AutoExposureBias=-1 four-volumes.t3d --at -100,0,50");
        QCOMPARE_NEAR(manual["white_point_max"].toDouble(), 960.0, 1e-9);
        QCOMPARE_NEAR(manual["scale"].toDouble(), 0.5 / 960.0, 1e-9);
    }

    void flagsOutrankTheIniWhichOutranksTheFile()
    {
        write(
            "on.ini",
            "[ConsoleVariables]\nr.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange=1\nr.DefaultFeature.AutoExposure.Bias=0\n");
        write("plain.ini", "[Core.Log]\n");
        const auto most = [this](const QString& words) {
            return json("exposure --at 0,0,-900 " + words)["white_point_max"].toDouble();
        };
        QCOMPARE(most("--ini plain.ini"), 8.0);
        QCOMPARE(most("--ini plain.ini --extended-range on"), 1048576.0);
        QCOMPARE(most("format-1.luxbench"), 1.0);
        QCOMPARE(most("format-1.luxbench --ini on.ini"), 1048576.0);
        QCOMPARE(json("exposure --ini on.ini")["sources"]["AutoExposureBias"].toString(), "project");
    }

    void lights()
    {
        const QJsonValue spot = json("lights corridor.t3d")["lights"][5];
        QCOMPARE(spot["label"].toString(), "Down5");
        QCOMPARE(spot["type"].toString(), "spot");
        QCOMPARE(spot["intensity"].toDouble(), 3000.0);
        QCOMPARE(spot["units"].toString(), "Lumens");
        QCOMPARE_NEAR(spot["candelas"].toDouble(), 954.9, 1e-4);
        QCOMPARE(spot["location"].toArray(), (QJsonArray{1833.333333, 0, 290}));
        QCOMPARE(spot["direction"].toArray(), (QJsonArray{0, 0, -1}));
        QCOMPARE(spot["attenuation_radius"].toDouble(), 700.0);
        QVERIFY(spot["complete"].toBool());

        const QJsonValue all = json("lights format-1.luxbench");
        QVERIFY(all["lights"][1]["intensity"].isNull() && all["lights"][1]["candelas"].isNull() &&
                !all["lights"][1]["complete"].toBool(true));
        QCOMPARE(all["volumes"][0].toObject(),
                 (QJsonObject{{"label", "Tent"}, {"unbound", false}, {"priority", 2}}));
    }

    void measure()
    {
        const QJsonValue grid =
            json("measure corridor.t3d --grid 0,-120,2000,120,0,100,12 --summary --threads 1");
        QCOMPARE_NEAR(grid["mean"].toDouble(), 102.86, 1e-4);
        QCOMPARE_NEAR(grid["min"].toDouble(), 48.65, 1e-4);
        QCOMPARE_NEAR(grid["max"].toDouble(), 131.46, 1e-4);
        QCOMPARE_NEAR(grid["uniformity"].toDouble(), 0.473, 1e-3);
        QVERIFY(grid["lux"].isUndefined());

        const std::string lamp =
            actorText("PointLight", "IntensityUnits=Lumens\nIntensity=800\nRelativeLocation=(Z=250)");
        QCOMPARE_NEAR(json("measure - --at -200,0,120 --normal 200,0,130", lamp)["lux"][0].toDouble(), 11.12,
                      1e-3);
        write("points.txt", "0 0 120 0 0 1\n400 0 120 -400 0 130\n");
        QCOMPARE_NEAR(json("measure - --points points.txt", lamp)["lux"][1].toDouble(), 3.377, 1e-3);
        // X runs fastest, so the lamp is over the second cell.
        QCOMPARE_NEAR(json("measure - --grid -300,-100,100,300,120,2,2", lamp)["lux"][1].toDouble(), 37.65,
                      1e-3);
    }

    void exportRoundTrips()
    {
        const Outcome text = run("export corridor.t3d");
        QVERIFY(text.output.startsWith("Begin Map\n"));
        QCOMPARE(run("export - -o Flur.luxbench --engine 5.3", text.output.toStdString()).exitCode, 0);
        QCOMPARE(run("export Flur.luxbench -o again.T3D").exitCode, 0);
        QCOMPARE(valueOf(readFile(folder_.filePath("again.T3D").toStdString())), text.output.toStdString());
        QCOMPARE(sceneAt(folder_.filePath("Flur.luxbench").toStdString()).engine().name, "5.3");
    }

    void badUsageOrInputExits2AndWritesNothing()
    {
        write("bad.t3d", actorText("PointLight", "Intensity=x"));
        for (const auto& [words, cause] : {std::pair("", "Usage"),
                                           {"frobnicate", "frobnicate"},
                                           {"convert 1", "UNIT"},
                                           {"convert 1 watts", "UNIT"},
                                           {"convert x cd", "not a number"},
                                           {"convert -1 cd", "negative"},
                                           {"convert 1 cd --light sky", "--light"},
                                           {"convert 1 nits --engine 5.5", "no Nits unit"},
                                           {"convert 1 cd --engine 6", "not a known engine"},
                                           {"radius", "give either"},
                                           {"radius --distance 1 --keep 1", "--keep"},
                                           {"radius --distance -1", "above 0"},
                                           {"exposure --set Bias=1", "AutoExposureBias"},
                                           {"exposure --extended-range maybe", "on or off"},
                                           {"lights missing.t3d", "missing.t3d: cannot open"},
                                           {"measure corridor.t3d", "give one of"},
                                           {"measure corridor.t3d --at 1,2", "3 numbers"},
                                           {"measure corridor.t3d --at 0,0,0 --normal 0,0,0", "no direction"},
                                           {"measure corridor.t3d --grid 0,0,1,1,0,0,1", "whole numbers"},
                                           {"measure corridor.t3d --grid 0,0,1,1,0,99999,99999", "limit"},
                                           {"measure corridor.t3d --at 0,0,0 --bounce maybe", "on or off"},
                                           {"export corridor.t3d -o out.xyz", ".luxbench or .t3d"},
                                           {"export bad.t3d -o out.t3d --json", "bad.t3d:3: Intensity"}}) {
            const Outcome outcome = run(words);
            QVERIFY2(outcome.exitCode == 2 && outcome.output.isEmpty() && outcome.errors.contains(cause),
                     qPrintable(words + (": " + outcome.errors)));
        }
        QVERIFY(QDir(folder_.path()).entryList({"out.*"}).isEmpty());
        QCOMPARE(run("measure --help").exitCode, 0);
    }
};

const Entry entry("commands_test", runCases<CommandsTest>);

} // namespace luxbench::test::commands_test

#include "commands_test.moc"
