#include "core/formats/luxbench/project_file.h"
#include "tests/support/command_line.h"
#include "tests/support/entry.h"

namespace luxbench::test::measure_test {

/// What `measure` includes. The figures are Radiance's, from tests/data/scenes.
class MeasureTest : public QObject {
    Q_OBJECT

    CommandLine cli_;

    [[nodiscard]] double meanOf(const QString& words) const
    {
        return cli_.json("measure " + words)["mean"].toDouble();
    }

private Q_SLOTS:
    void initTestCase()
    {
        for (const char* name : {"room.t3d", "hall-with-boxes.t3d"}) {
            QVERIFY(QFile::copy(QString::fromStdString(dataPath("scenes/")) + name,
                                QString::fromStdString(cli_.pathOf(name))));
        }
        cli_.copyData({"corridor.t3d"});
    }

    void shadowsAreOnUnlessSwitchedOff()
    {
        const QString probe = "hall-with-boxes.t3d --at 382.8125,3882.8125,0";
        QCOMPARE_NEAR(meanOf(probe), 1.28663, 0.001);
        QCOMPARE_NEAR(meanOf(probe + " --shadows off"), 12.52798, 0.001);
    }

    void bounceTakesTheAlbedoAndSaysWhatItIs()
    {
        const QString words = "measure room.t3d --at 0,400,150 --normal 1,0,0 --bounce on --albedo 0.5";
        const QJsonValue reading = cli_.json(words + " --threads 1");
        QCOMPARE_NEAR(reading["mean"].toDouble(), 28.557, 0.01);
        QVERIFY_CONTAINS(reading["includes"].toString(), "only approximates Lumen");
        QCOMPARE(cli_.json(words + " --threads 2"), reading);
        QVERIFY_CONTAINS(cli_.run("measure corridor.t3d --at 0,0,0 --bounce on").errors, "no shapes");
    }

    void flagsOverrideTheProject()
    {
        Scene scene = sceneAt(dataPath("scenes/room.t3d"));
        scene.transport = {.hasBounce = true, .defaultAlbedo = Fraction(0.5)};
        cli_.write("room.luxbench", writeProject(scene));
        QCOMPARE_NEAR(meanOf("room.luxbench --at 500,400,0"), 28.330, 0.01);
        QCOMPARE_NEAR(meanOf("room.luxbench --at 500,400,0 --bounce off"), 11.8732, 0.001);
        QCOMPARE_NEAR(meanOf("room.luxbench --at 500,400,0 --albedo 0"), 11.8732, 0.001);
    }

    void badFlagsAreRefused()
    {
        for (const char* flags :
             {"--albedo 1.5", "--albedo -0.1", "--bounce maybe", "--shadows 2", "--threads 0"}) {
            const Outcome outcome = cli_.run(QString("measure room.t3d --at 0,0,0 ") + flags);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY_CONTAINS(outcome.errors, QString(flags).section(' ', 0, 0));
        }
    }
};

const Entry entry("measure_test", runCases<MeasureTest>);

} // namespace luxbench::test::measure_test

#include "measure_test.moc"
