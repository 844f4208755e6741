#include "tests/support/command_line.h"
#include "tests/support/entry.h"

namespace luxbench::test::solving_test {

class SolvingTest : public QObject {
    Q_OBJECT

    CommandLine cli_;
    const QString floor_ = " --grid 0,-120,2000,120,0,100,12 ";

    void writeCorridorWithRadius(const QString& name, const QString& radius)
    {
        cli_.write(name, QString::fromStdString(cli_.read("corridor.t3d"))
                             .replace("AttenuationRadius=700", "AttenuationRadius=" + radius)
                             .toStdString());
    }

    static QString warningsOf(const QJsonValue& json)
    {
        return json["warnings"].toVariant().toStringList().join('\n');
    }

private Q_SLOTS:
    void initTestCase() { cli_.copyData({"corridor.t3d"}); }

    void sizesTheCorridor()
    {
        const QJsonValue json = cli_.json("solve corridor.t3d" + floor_ + "--target-lux 100 -o solved.t3d");
        QCOMPARE(json["changes"].toArray().size(), 6);
        QCOMPARE_NEAR(json["changes"][5]["after"].toDouble(), 2916.0, 1e-3);
        QVERIFY(json["worst_error"].toDouble(1.0) < 1e-5);
        QCOMPARE_NEAR(cli_.json("measure solved.t3d" + floor_)["mean"].toDouble(), 100.0, 1e-4);
        const QJsonValue light = cli_.json("lights solved.t3d")["lights"][3];
        QCOMPARE(light["label"], "Down3");
        QCOMPARE(light["units"], "Lumens");
        QCOMPARE_NEAR(light["direction"][2].toDouble(), -1.0, 1e-9);
    }

    void aShortRadiusIsACauseAndNotAnAbsurdNumber()
    {
        writeCorridorWithRadius("305.t3d", "305");
        const QJsonValue starved = cli_.json("solve 305.t3d" + floor_ + "--target-lux 100", {}, 1);
        QVERIFY(starved["changes"].toArray().isEmpty());
        QCOMPARE(starved["targets"][0]["cause"], "radius");
        QCOMPARE_NEAR(starved["targets"][0]["before"].toDouble(), 0.44, 0.01);
        QVERIFY_CONTAINS(warningsOf(starved), "radius of 305 cm");

        writeCorridorWithRadius("350.t3d", "350");
        QVERIFY_CONTAINS(warningsOf(cli_.json("solve 350.t3d" + floor_ + "--target-lux 100")),
                         "takes over half");
    }

    void laysOutSixLampsAndFailsFive()
    {
        const QString layout =
            "layout corridor.t3d" + floor_ + "--fixture Down0 --replace-all --target-lux 100 --keep-radius ";
        const QJsonValue six = cli_.json(layout);
        QCOMPARE(six["count"], 6);
        QCOMPARE_NEAR(six["spacing"][0].toDouble(), 333.33, 1e-4);
        QCOMPARE_NEAR(six["intensity"].toDouble(), 2916.0, 1e-3);
        QCOMPARE_NEAR(cli_.json(layout + "--count 5", {}, 1)["uniformity"].toDouble(), 0.377, 2e-3);
    }

    void solvesEachLightFromAFile()
    {
        cli_.write("targets.txt", "167 0 0 0 0 1 300\n1167 0 0 0 0 1 >=200\n1833 0 0 0 0 1 <=20\n");
        QVERIFY(
            cli_.json("solve corridor.t3d --targets targets.txt -o each.luxbench")["worst_error"].toDouble(
                1.0) < 1e-4);
        QCOMPARE_NEAR(cli_.json("measure each.luxbench --at 167,0,0")["mean"].toDouble(), 300.0, 1e-3);
        QCOMPARE_NEAR(cli_.json("measure each.luxbench --at 1833,0,0")["mean"].toDouble(), 20.0, 1e-3);
        QCOMPARE(cli_.json("solve corridor.t3d --targets targets.txt --mode together", {},
                           1)["targets"][0]["cause"],
                 "conflict");
    }

    void matchesThePhotograph()
    {
        const QString photo = "photo --aperture 2.8 --shutter 1/60 --iso 800 --distance 200 ";
        const QJsonValue json = cli_.json(photo + "-o photo.t3d");
        for (const auto& [key, expected] : {std::pair{"ev100", 5.878},
                                            {"white_point", 58.8},
                                            {"incident_lux", 147.0},
                                            {"grey_card", 0.143},
                                            {"grey_card_at_default_bias", 0.286},
                                            {"middle_grey_bias", 0.33},
                                            {"middle_grey_lux", 184.7}}) {
            QCOMPARE_NEAR(json[key].toDouble(), expected, 2e-3);
        }
        QCOMPARE_NEAR(json["key"]["candelas"].toDouble(), 589.9, 1e-4);
        QCOMPARE_NEAR(json["key"]["lumens"].toDouble(), 496.6, 1e-4);
        QCOMPARE_NEAR(json["equivalents"][4]["shutter_speed"].toDouble(), 15.0, 1e-9);
        const QString text = QString::fromStdString(cli_.read("photo.t3d"));
        for (const char* part :
             {"AutoExposureMethod=AEM_Manual", "bOverride_AutoExposureMethod=True",
              "bOverride_AutoExposureBias=True", "AutoExposureBias=0.0",
              "bOverride_AutoExposureApplyPhysicalCameraExposure=True", "bOverride_CameraISO=True",
              "bOverride_CameraShutterSpeed=True", "bOverride_DepthOfFieldFstop=True"}) {
            QVERIFY_CONTAINS(text, part);
        }
        QCOMPARE_NEAR(cli_.json("solve photo.t3d --at 0,0,0 --middle-grey")["targets"][0]["after"].toDouble(),
                      184.7, 1e-3);
    }

    void theOtherAnswers()
    {
        QCOMPARE_NEAR(cli_.json("datasheet spot --lumens 800 --beam 36")["outer_cone"].toDouble(), 33.6,
                      1e-3);
        QCOMPARE_NEAR(cli_.json("datasheet panel --lumens 3600 --width 60 --height 60")["lumens"].toDouble(),
                      1800.0, 1e-6);
        const QJsonValue daylight =
            cli_.json("daylight --sun-lux 90000 --shade-lux 20000 --elevation 45 --engine 5.3");
        QCOMPARE_NEAR(daylight["transmittance"].toDouble(), 0.80288, 1e-4);
        QCOMPARE(daylight["luminance_weights"][1], 0.59);
        QCOMPARE(
            cli_.json("array corridor.t3d --actor Down0 --columns 2 --rows 3 --spacing 100,-50 -o array.t3d")
                ["changes"]
                    .toArray()
                    .size(),
            5);
        QCOMPARE(cli_.json("lights array.t3d")["lights"][10]["location"][1], -100);
        writeCorridorWithRadius("wide.t3d", "90000");
        const QJsonValue radii = cli_.json("radii wide.t3d --card-lux 50000");
        QCOMPARE(radii["changes"].toArray().size(), 6);
        QVERIFY(radii["overlap_after"]["mean"].toDouble() <= radii["overlap_before"]["mean"].toDouble());
    }

    void presetsAreFoundAppliedAndShared()
    {
        const QJsonValue candle = cli_.json("presets --search \"candle lamp\"")["presets"];
        QCOMPARE(candle.toArray().size(), 1);
        QCOMPARE(candle[0]["lumens"], 13);
        QCOMPARE(cli_.run("presets --apply \"Full moon\" -o moon.t3d").exitCode, 0);
        QCOMPARE_NEAR(cli_.json("measure moon.t3d --at 0,0,0")["mean"].toDouble(), 0.25, 1e-4);
        QCOMPARE(cli_.run("presets corridor.t3d --save Down0 --file studio.json").exitCode, 0);
        QCOMPARE(cli_.json("layout --lamp Down0 --file studio.json --height 290 --target-lux 100" +
                           floor_)["count"],
                 6);
    }

    void badInputWritesNothing()
    {
        cli_.write("bad.txt", "0 0 0 0 0 1 100\n0 0 0 0 0 1 bright\n");
        cli_.write("broken.json", "{\"format\":");
        for (const auto& [words, cause] : std::initializer_list<std::pair<QString, QString>>{
                 {"solve corridor.t3d --targets bad.txt", "bad.txt:2"},
                 {"solve corridor.t3d --at 0,0,0", "--target-lux"},
                 {"solve corridor.t3d --at 0,0,0 --target-lux -5", "above 0"},
                 {"solve corridor.t3d --at 0,0,0 --target-lux 5 --light Key", "nothing is labelled \"Key\""},
                 {"solve corridor.t3d", "has a target"},
                 {"daylight --sun-lux 100 --shade-lux 200", "shade"},
                 {"datasheet spot --beam 36", "needs lumens"},
                 {"photo --aperture 2 --iso 100 --shutter 0.5", "0.5s"},
                 {"presets --apply Office", "say which"},
                 {"presets --apply Snow --file broken.json", "broken.json:1"}}) {
            const Outcome outcome = cli_.run(words + " -o never.t3d");
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY_CONTAINS(outcome.errors, cause);
        }
        QVERIFY(!QFileInfo::exists(QString::fromStdString(cli_.pathOf("never.t3d"))));
        QCOMPARE(cli_.run("presets corridor.t3d --save Down0 --file broken.json").exitCode, 2);
        QCOMPARE(cli_.read("broken.json"), "{\"format\":");
    }
};

const Entry entry("solving_test", runCases<SolvingTest>);

} // namespace luxbench::test::solving_test

#include "solving_test.moc"
