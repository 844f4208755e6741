#include "tests/support/command_line.h"
#include "tests/support/entry.h"

namespace luxbench::test::migration_test {

class MigrationCommandsTest : public QObject {
    Q_OBJECT

    CommandLine cli_;

private Q_SLOTS:
    void initTestCase()
    {
        cli_.copyData(
            {"corridor.t3d", "four-volumes.t3d", "spot-light-category.json", "light-components.t3d"});
        const auto volume = [](const std::string& limit) {
            return actorText(
                "PostProcessVolume", "",
                "bUnbound=True\nSettings=(bOverride_AutoExposureMaxBrightness=True,AutoExposureMaxBrightness=" +
                    limit + ")\n");
        };
        cli_.write("legacy.t3d", volume("2"));
        cli_.write("negative.t3d", volume("-2"));
    }

    void unitsChangeAndLuxDoesNot()
    {
        const QJsonValue result = cli_.json("migrate corridor.t3d --to-units cd -o cd.t3d");
        QCOMPARE(result["changes"].toArray().size(), 6);
        const QJsonValue first = result["changes"][0];
        QCOMPARE(first["field"], "intensity");
        QCOMPARE(first["before"], 3000.0);
        QCOMPARE_NEAR(first["after"].toDouble(), 954.9, 1e-4);
        QCOMPARE(first["units_after"], "Candelas");
        QCOMPARE_NEAR(
            cli_.json("measure cd.t3d --grid 0,-120,2000,120,0,100,12 --summary")["mean"].toDouble(), 102.86,
            1e-4);
        QVERIFY_CONTAINS(cli_.run("compare corridor.t3d cd.t3d").output,
                         "Lights: 6 changed, 0 added, 0 removed. The exposure is the same.");
    }

    void aMigrationGoesBackAsAScriptOfItsChanges()
    {
        QCOMPARE(cli_.run("migrate corridor.t3d --to-units cd -o fix.py").exitCode, 0);
        const QString script = QString::fromStdString(cli_.read("fix.py"));
        QCOMPARE(script.count("\"intensity_units\": \"CANDELAS\""), 6);
        QVERIFY(!script.contains("\"spawn\": ") && !script.contains("attenuation_radius"));
    }

    void theExtendedRangeKeepsTheWhitePoints()
    {
        const QJsonValue result =
            cli_.json("migrate legacy.t3d --extended-range off --to-extended-range -o new.t3d");
        QCOMPARE(result["ini"], "r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange=True");
        const QJsonValue exposure = cli_.json("exposure new.t3d --extended-range on");
        QCOMPARE_NEAR(exposure["white_point_min"].toDouble(), 0.03, 1e-5);
        QCOMPARE_NEAR(exposure["white_point_max"].toDouble(), 2.0, 1e-5);
        const QJsonValue flipped =
            cli_.json("compare legacy.t3d legacy.t3d --extended-range off --after-extended-range on");
        QCOMPARE(flipped["changes"][2]["field"], "exposure");
        QCOMPARE(flipped["changes"][2]["stops"], -1.0);
    }

    void anotherEngineIsSavedWithTheProject()
    {
        QVERIFY_CONTAINS(
            cli_.run("migrate four-volumes.t3d --engine 5.6 --to-engine 5.8 -o moved.luxbench").errors,
            "Global, Grade – They tie");
        QVERIFY_CONTAINS(cli_.read("moved.luxbench").c_str(), "\"5.8\"");
        QVERIFY_CONTAINS(cli_.run("migrate four-volumes.t3d --make-physical --factor 4").output,
                         "follows by 2 EV.\n");
    }

    void everyFormatCanBePrinted()
    {
        QVERIFY_CONTAINS(cli_.run("export corridor.t3d --format cpp").output, "ELightUnits::Lumens");
        QVERIFY_CONTAINS(cli_.run("export corridor.t3d -o same.py").errors, "Nothing has changed");
        QCOMPARE(cli_.run("export corridor.t3d --format python-new").output.count("\"spawn\": \"SpotLight\""),
                 6);
        QCOMPARE(cli_.run("migrate spot-light-category.json --to-units cd -o back.json").exitCode, 0);
        QVERIFY_CONTAINS(cli_.read("back.json").c_str(), "543.388965");
        QVERIFY_CONTAINS(cli_.run("export light-components.t3d --format components").output,
                         "AttachParent=\"Handle\"");
    }

    void refusalsWriteNothing()
    {
        const std::initializer_list<std::pair<const char*, const char*>> cases{
            {"migrate corridor.t3d", "give one of"},
            {"migrate corridor.t3d --to-units cd --to-engine 5.4", "give one of"},
            {"migrate corridor.t3d --to-units watts", "must be cd"},
            {"migrate corridor.t3d --to-units cd --factor 2", "goes only with --make-physical"},
            {"migrate corridor.t3d --engine 5.2 --to-units ev", "5.2 has no EV"},
            {"migrate corridor.t3d --to-engine 6.0", "not a known engine"},
            {"migrate negative.t3d --extended-range off --to-extended-range", "not a luminance"},
            {"export corridor.t3d --format python", "must end in .py"},
            {"export corridor.t3d --format tagged", "paste it here first"}};
        for (const auto& [words, cause] : cases) {
            const Outcome outcome = cli_.run(QString(words) + " -o refused.t3d");
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY_CONTAINS(outcome.errors, cause);
        }
        QVERIFY(!QFileInfo::exists(cli_.pathOf("refused.t3d").c_str()));
    }
};

const Entry entry("migration_test", runCases<MigrationCommandsTest>);

} // namespace luxbench::test::migration_test

#include "migration_test.moc"
