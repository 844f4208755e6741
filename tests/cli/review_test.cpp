#include "core/formats/luxbench/project_file.h"
#include "core/scene/edits/edits.h"
#include "tests/support/command_line.h"
#include "tests/support/entry.h"

namespace luxbench::test::review_test {

namespace {

QStringList codesOf(const QJsonValue& findings)
{
    QStringList codes;
    for (const QJsonValue finding : findings.toArray()) {
        codes << finding["code"].toString();
    }
    return codes;
}

} // namespace

class ReviewCommandTest : public QObject {
    Q_OBJECT

    CommandLine cli_;

private Q_SLOTS:
    void initTestCase() { cli_.copyData({"four-volumes.t3d", "corridor.t3d"}); }

    void exitsByFailOn()
    {
        const QJsonValue tie =
            cli_.json("review four-volumes.t3d --engine 5.6 --fail-on warning", {}, 1)["findings"][0];
        QCOMPARE(tie["code"], "exposure_priority_tie");
        QCOMPARE(tie["severity"], "warning");
        QCOMPARE(tie["subject"], "Global, Grade");
        QVERIFY_CONTAINS(tie["message"].toString(), "load order");
        QCOMPARE(cli_.run("review four-volumes.t3d --fail-on error").exitCode, 0);
        QCOMPARE(cli_.run("review corridor.t3d --fail-on warning").exitCode, 0);
        const Outcome plain = cli_.run("review -", cli_.read("four-volumes.t3d"));
        QCOMPARE(plain.exitCode, 0);
        QVERIFY_CONTAINS(plain.output, "0 errors, 2 warnings, 2 notes.");
    }

    void waiversPassTheGateAndShowInTheReport()
    {
        QCOMPARE(
            cli_.run(
                    "review four-volumes.t3d --waivers w.json --waive exposure_priority_tie --waive exposure_limits_ignored:Cine --reason \"Shot <12>\"")
                .exitCode,
            0);
        const QJsonValue json =
            cli_.json("review four-volumes.t3d --waivers w.json --fail-on warning --report r.html");
        QCOMPARE(codesOf(json["waived"]), (QStringList{"exposure_priority_tie", "exposure_limits_ignored"}));
        QCOMPARE(json["waived"][1]["reason"], "Shot <12>");
        QVERIFY_CONTAINS(QString::fromStdString(cli_.read("r.html")), "Shot &lt;12&gt;");
    }

    void badUsageWritesNothing()
    {
        cli_.write("bad.json", "{\"waivers\": [\n{\"code\": \"light_black\"}]}");
        for (const auto& [words, cause] : std::initializer_list<std::pair<QString, QString>>{
                 {"--fail-on fatal", "--fail-on must be"},
                 {"--waivers bad.json", "bad.json:2"},
                 {"--waivers none.json", "none.json"},
                 {"--waive light_black --reason x", "needs --waivers"},
                 {"--waivers none.json --waive light_black", "needs a reason"},
                 {"--waivers none.json --waive nonsense --reason x", "not the code"}}) {
            const Outcome outcome = cli_.run("review corridor.t3d --report no.html " + words);
            QCOMPARE(outcome.exitCode, 2);
            QVERIFY_CONTAINS(outcome.errors, cause);
        }
        QCOMPARE(cli_.run("review corridor.t3d --report corridor.t3d").exitCode, 2);
        QVERIFY(!QFileInfo::exists(cli_.pathOf("no.html").c_str()) &&
                !QFileInfo::exists(cli_.pathOf("none.json").c_str()));
    }

    void exposureGivesTheStackACameraAndAPath()
    {
        Scene scene = sceneAt(dataPath("four-volumes.t3d"), projectIn("5.6"));
        Actor& camera = *scene.find(placeActor(scene, ActorKind::CineCamera, {5000, 0, 150}));
        camera.label = "Shot";
        camera.transform.location = {5000, 0, 150};
        camera.camera()->aperture = 8.0;
        Actor& path = *scene.find(placeActor(scene, ActorKind::Path, Vec3::Zero()));
        path.label = "Walk";
        path.transform = {};
        path.meter()->waypoints = {{2000, 0, 150}, {1000, 0, 150}};
        cli_.write("shot.luxbench", writeProject(scene));

        const QJsonValue steps =
            cli_.json("exposure shot.luxbench --at 1500,0,150")["stack"]["AutoExposureMinBrightness"];
        QCOMPARE(steps[2], QJsonValue(QJsonObject{
                               {"source", "Grade"}, {"weight", 0.5}, {"value", 12}, {"result", 11}}));
        const QJsonValue shot = cli_.json("exposure shot.luxbench --camera Shot --path Walk");
        QCOMPARE_NEAR(shot["white_point_max"].toDouble(), 8.0 * 8.0 * 60.0, 1e-9);
        QCOMPARE(shot["sources"]["DepthOfFieldFstop"], "Shot");
        QVERIFY(shot["path"]["worst_stops"].toDouble() > 1.0);
        QVERIFY_CONTAINS(cli_.run("exposure shot.luxbench --camera Walk").errors, "The scene has Shot");
    }

    void aRealProjectIsReviewed()
    {
        SKIP_WITHOUT_SHARED_FILES();
        const QJsonValue json = cli_.json(QString("review \"%1\" --fail-on error")
                                              .arg(sharedPath("real/horror/HorrorCPP.uproject").c_str()));
        QCOMPARE(json["levels"], QJsonValue(QJsonArray{"/Game/Variant_Horror/Lvl_Horror"}));
        // Its ini has the wizard's contrasts of 0.8, and static lighting off.
        QVERIFY(codesOf(json["findings"]).contains("exposure_local"));
        QVERIFY(!codesOf(json["findings"]).contains("light_stationary_overlap"));
    }
};

const Entry entry("review_test", runCases<ReviewCommandTest>);

} // namespace luxbench::test::review_test

#include "review_test.moc"
