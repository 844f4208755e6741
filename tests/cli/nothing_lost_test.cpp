#include "core/base/text.h"
#include "tests/support/command_line.h"
#include "tests/support/entry.h"

#include <QDir>

namespace luxbench::test::nothing_lost_test {
namespace {

void copyOrdinary(const CommandLine& cli, const QString& name)
{
    QVERIFY(QFile::copy(QString::fromStdString(dataPath("ordinary/")) + name,
                        QString::fromStdString(cli.pathOf(name))));
    QFile::setPermissions(QString::fromStdString(cli.pathOf(name)), QFile::ReadOwner | QFile::WriteOwner);
}

QStringList backupsIn(const CommandLine& cli)
{
    return QDir(QString::fromStdString(cli.pathOf("."))).entryList({"*.bak"}, QDir::Files, QDir::Name);
}

} // namespace

class NothingLostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anInputThatLosesSomethingIsKept()
    {
        const CommandLine cli;
        copyOrdinary(cli, "extra-columns.csv");
        const std::string old = cli.read("extra-columns.csv");
        const Outcome migrated = cli.run("migrate extra-columns.csv --to-units cd -o ./extra-columns.csv");
        QVERIFY_CONTAINS(migrated.errors, "lacks what these columns said: Supplier, Price, Circuit.");
        QVERIFY_CONTAINS(migrated.errors, "The old file is kept as ./extra-columns.csv.bak.");
        QVERIFY_CONTAINS(cli.read("extra-columns.csv").c_str(), "Candelas");

        const std::string table = cli.read("extra-columns.csv");
        QVERIFY_CONTAINS(cli.run("meters extra-columns.csv --at 0,0,0 -o extra-columns.csv").errors,
                         "no longer the scene that was read from it");
        QCOMPARE(cli.read("extra-columns.csv.bak"), old);
        QCOMPARE(cli.read("extra-columns.csv.2.bak"), table);

        cli.write("a.t3d", actorText("PointLight", "") +
                               "Begin Actor Class=/Script/Engine.PlayerStart Name=P\nEnd Actor\n");
        QVERIFY_CONTAINS(cli.run("migrate a.t3d --to-units cd -o a.t3d").errors,
                         "lacks these actors: 1 × PlayerStart.");
        cli.write("targets.csv", "x,y,z,lux\n0,0,-100,5\n");
        QVERIFY_CONTAINS(cli.run("solve a.t3d --targets targets.csv -o targets.csv").errors,
                         "kept as targets.csv.bak");
    }

    void aModelOrAProfileIsKeptAndARefusalKeepsNothing()
    {
        const CommandLine cli;
        copyOrdinary(cli, "clear_glass_in_texture.gltf");
        copyOrdinary(cli, "y1991_ballast_lamp.ies");
        const std::string model = cli.read("clear_glass_in_texture.gltf");
        QCOMPARE(cli.run("export clear_glass_in_texture.gltf --format csv -o clear_glass_in_texture.gltf")
                     .exitCode,
                 2);
        QCOMPARE(backupsIn(cli), QStringList());
        QVERIFY_CONTAINS(cli.run("export clear_glass_in_texture.gltf -o clear_glass_in_texture.gltf").errors,
                         "lacks any textures");
        QCOMPARE(cli.read("clear_glass_in_texture.gltf.bak"), model);
        QVERIFY_CONTAINS(cli.run("profile y1991_ballast_lamp.ies -o y1991_ballast_lamp.ies").errors,
                         "kept as y1991_ballast_lamp.ies.bak");
    }

    void whereNothingIsLostNoCopyStays()
    {
        const CommandLine cli;
        cli.copyData({"corridor.t3d", "fixtures.csv", "format-2.luxbench"});
        QCOMPARE(cli.run("export corridor.t3d -o ours.t3d").exitCode, 0);
        for (const QString name : {"ours.t3d", "fixtures.csv", "format-2.luxbench"}) {
            QCOMPARE(cli.run(QString("migrate %1 --to-units unitless -o %1").arg(name)).exitCode, 0);
        }
        copyOrdinary(cli, "extra-columns.csv");
        QCOMPARE(cli.run("migrate extra-columns.csv --to-units junk -o extra-columns.csv").exitCode, 2);
        QCOMPARE(backupsIn(cli), QStringList());
    }

    void anEncodingIsChosenOrNamed()
    {
        const CommandLine cli;
        copyOrdinary(cli, "fixtures-cp932.csv");
        QCOMPARE(cli.json("lights fixtures-cp932.csv --encoding CP932")["lights"][0]["label"].toString(),
                 "玄関ライト");
        QVERIFY_CONTAINS(cli.run("lights fixtures-cp932.csv").errors, "was read as Windows-1252");
        QVERIFY_CONTAINS(cli.run("lights fixtures-cp932.csv --encoding Klingon").errors,
                         "--encoding: \"Klingon\" is not");
        cli.write("points.csv", "name,x,y,z\nK\xFC"
                                "che,0,0,0\n");
        QVERIFY_CONTAINS(cli.run("measure fixtures-cp932.csv --points points.csv").errors,
                         "points.csv: The text is not Unicode");
    }

    void aFileOfTheWrongSortIsToldApart()
    {
        using namespace std::string_literals;
        const CommandLine cli;
        cli.copyData({"corridor.t3d"});
        cli.write("a.xlsx", "PK\x03\x04\x14\0\x06\0"s);
        cli.write("a.luxbench", "");
        QVERIFY_CONTAINS(cli.run("lights a.xlsx").errors, "Save it as CSV");
        QVERIFY_CONTAINS(cli.run("measure corridor.t3d --points a.xlsx").errors, "Save it as CSV");
        QVERIFY_CONTAINS(cli.run("lights a.luxbench").errors, "the file is empty");
    }

    void aBadSettingIsRefusedEvenWhereItPlaysNoPart()
    {
        const CommandLine cli;
        cli.copyData({"wall-washer.ies"});
        for (const QString command : {"radius --distance 300", "profile wall-washer.ies", "presets"}) {
            QCOMPARE(cli.run(command + " --engine 5.7").exitCode, 0);
            QCOMPARE(cli.run(command + " --engine junk").exitCode, 2);
            QCOMPARE(cli.run(command + " --ini nowhere.ini").exitCode, 2);
        }
    }

    void aWildNumberIsRefusedButASavedOneOpens()
    {
        const CommandLine cli;
        copyOrdinary(cli, "rect-width-1e20.t3d");
        for (const QString command :
             {"measure rect-width-1e20.t3d --grid -200,-200,200,200,1,3,3",
              "datasheet spot --lumens 1e38 --beam 30 -o f.t3d", "convert 1e38 cd", "convert 200 ev"}) {
            const Outcome outcome = cli.run(command);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY_CONTAINS(outcome.errors, "is out of range");
        }
        QVERIFY(!QFile::exists(QString::fromStdString(cli.pathOf("f.t3d"))));

        cli.write("a.t3d", actorText("RectLight", "SourceWidth=777"));
        QCOMPARE(cli.run("export a.t3d -o a.luxbench").exitCode, 0);
        cli.write("a.luxbench", replaced(cli.read("a.luxbench"), "777.0", "1e20"));
        const Outcome opened = cli.run("export a.luxbench -o a.luxbench");
        QVERIFY_CONTAINS(opened.errors, "Source Width was 1e+20, which is out of range, and is now 1e+09.");
        QCOMPARE(backupsIn(cli), QStringList{"a.luxbench.bak"});
    }

    void aWildModelIsRefused()
    {
        const CommandLine cli;
        cli.write(
            "a.gltf",
            R"({"asset": {"version": "2.0"}, "extensions": {"KHR_lights_punctual": {"lights": [{"type": "point", "intensity": 1e25}]}},
            "nodes": [{"name": "Lamp", "extensions": {"KHR_lights_punctual": {"light": 0}}}]})");
        const Outcome outcome = cli.run("lights a.gltf");
        QCOMPARE(outcome.exitCode, 2);
        QVERIFY_CONTAINS(outcome.errors, "out of range");
    }

    void convertTakesAnotherToolsFigure()
    {
        const CommandLine cli;
        QCOMPARE_NEAR(cli.json("convert 1.1713 W --from blender")["lumens"].toDouble(), 800.0, 1e-4);
        QCOMPARE_NEAR(
            cli.json("convert 1707.1 lm --from godot --light spot --outer-cone 45")["lumens"].toDouble(),
            1000.0, 1e-4);
        QCOMPARE_NEAR(cli.json("convert 146.41 w --from blender --light sun")["lux"].toDouble(), 100'000.0,
                      1e-4);
        QVERIFY_CONTAINS(cli.run("convert 60 W").errors, "needs --from");
    }
};

const Entry entry("nothing_lost_test", runCases<NothingLostTest>);

} // namespace luxbench::test::nothing_lost_test

#include "nothing_lost_test.moc"
