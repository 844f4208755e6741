#include "tests/support/command_line.h"
#include "tests/support/entry.h"

namespace luxbench::test::exchange_test {

/// Luminaires and other tools, through the real program.
class ExchangeTest : public QObject {
    Q_OBJECT

    CommandLine cli_;

private Q_SLOTS:
    void initTestCase() { cli_.copyData({"wall-washer.ies", "corridor.t3d", "fixtures.csv"}); }

    void profileGivesFiguresAndACleanFile()
    {
        cli_.write("cone.ies", "IESNA91\nTILT=NONE\n1,-1,1,2,1,1,2,0,0,0\n1,1,9\n0,90\n0\n100,0\n");
        const QJsonValue cone = cli_.json("profile cone.ies -o clean.ies");
        QCOMPARE(cone["peak_candelas"].toDouble(), 100.0);
        QCOMPARE_NEAR(cone["lumens"].toDouble(), 228.3185, 1e-6); // 200π - 400
        QCOMPARE_NEAR(cone["beam_angle"].toDouble(), 90.0, 1e-9);
        QCOMPARE_NEAR(cone["field_angle"].toDouble(), 162.0, 1e-9);
        QCOMPARE(cone["engine_problems"][0]["code"].toString(), "commas");
        const QJsonValue clean = cli_.json("profile clean.ies");
        QCOMPARE(clean["lumens"].toDouble(), cone["lumens"].toDouble());
        QVERIFY(clean["engine_problems"].toArray().isEmpty());
    }

    void aProfileIsKeptInTheProjectAndLightsIt()
    {
        cli_.write("lamp.csv", "Label,X,Y,Z,cd\nLamp,0,0,200,1\n");
        QCOMPARE(
            cli_.json("profile wall-washer.ies lamp.csv --light Lamp -o lit.luxbench")["lights"].toArray(),
            QJsonArray{"Lamp"});
        QCOMPARE(cli_.json("lights lit.luxbench")["lights"][0]["candelas"].toDouble(), 1000.0);
        // 1000 cd at 45°, √8 m away.
        QCOMPARE_NEAR(cli_.json("measure lit.luxbench --at 0,-200,0")["lux"][0].toDouble(), 88.388, 1e-3);
    }

    void badUsageWritesNothing()
    {
        for (const char* words : {"profile corridor.t3d -o no.ies", "profile wall-washer.ies -o no.ldt",
                                  "profile wall-washer.ies corridor.t3d",
                                  "profile wall-washer.ies corridor.t3d --light Nobody -o no.luxbench",
                                  "equivalents corridor.t3d --light Nobody"}) {
            const Outcome outcome = cli_.run(words);
            QVERIFY2(outcome.exitCode == 2 && outcome.output.isEmpty() && !outcome.errors.isEmpty(), words);
        }
        QVERIFY(!QFileInfo::exists(QString::fromStdString(cli_.pathOf("no.ies"))));
        QVERIFY(!QFileInfo::exists(QString::fromStdString(cli_.pathOf("no.luxbench"))));
    }

    void theCorridorIsAsBrightInEveryFormat()
    {
        for (const QString name : {"out.gltf", "out.glb", "out.csv"}) {
            QCOMPARE(cli_.run("export corridor.t3d -o " + name).exitCode, 0);
            QCOMPARE_NEAR(cli_.json("measure " + name + " --grid 0,-120,2000,120,0,100,12 --summary")["mean"]
                              .toDouble(),
                          102.9, 1e-3);
        }
    }

    void equivalents()
    {
        QCOMPARE_NEAR(cli_.json("convert 800 lm")["equivalents"]["blender"]["intensity"].toDouble(), 1.1713,
                      1e-4);
        const QJsonValue panel = cli_.json("equivalents fixtures.csv --light Panel")["lights"][0];
        QCOMPARE_NEAR(panel["unity"]["intensity"].toDouble(), 7200.0, 1e-9);
        QVERIFY(panel["godot"]["intensity"].isNull());
    }
};

const Entry entry("exchange_test", runCases<ExchangeTest>);

} // namespace luxbench::test::exchange_test

#include "exchange_test.moc"
