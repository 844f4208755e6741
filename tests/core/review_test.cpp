#include "core/advice/radii/overlap_map.h"
#include "core/engine/adaptation.h"
#include "core/exposure/ev100_map.h"
#include "core/exposure/exposure_trace.h"
#include "core/formats/report/report.h"
#include "core/formats/waivers/waiver_file.h"
#include "core/scene/edits/edits.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <numbers>
#include <random>

namespace luxbench::test::review_test {
using enum ExposureField;

namespace {

Scene fourVolumes(std::string_view version = "5.6")
{
    return sceneAt(dataPath("four-volumes.t3d"), projectIn(version));
}

Scene starvedCorridor()
{
    Scene scene = sceneAt(dataPath("corridor.t3d"));
    for (Actor& actor : scene.actors) {
        actor.light()->attenuationRadius = Centimetres(305.0);
    }
    return scene;
}

LevelReview reviewed(const Scene& scene)
{
    return valueOf(reviewOf(std::make_shared<const Scene>(scene)));
}

QStringList rowsOf(std::span<const FindingGroup> groups)
{
    QStringList rows;
    for (const FindingGroup& group : groups) {
        rows << QString::fromStdString(std::string(group.waivedBecause ? "waived" : keyOf(group.severity)) +
                                       " " + std::string(group.code) + ": " + group.subjects().english());
    }
    return rows;
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStackSaysWhatEachVolumeOverrode()
    {
        const Scene scene = fourVolumes();
        const auto history =
            historyOf(MinBrightness, ExposureStack(scene).layersAt({1500, 0, 150}), scene.project);
        QCOMPARE(history.size(), 4U);
        QCOMPARE(history.back().result, 8.5);
        QCOMPARE(describeSetter(MinBrightness, history.back(), scene).english(), "Interior (6 at 50%)");
        QCOMPARE(describeOverridden(MinBrightness, history, scene).english(),
                 "Grade 11, Global 10, engine -10");
    }

    void aCameraBlendsInLast()
    {
        Scene scene = fourVolumes();
        Actor& camera = *scene.find(placeActor(scene, ActorKind::Camera, {2000, 0, 150}));
        camera.camera()->blendWeight = Fraction(0.25);
        camera.camera()->overrides[Bias] = 2.0;
        const EffectiveExposure exposure = exposureThrough(scene, camera);
        QCOMPARE(exposure.settings[Bias], 0.5);
        QCOMPARE(exposure.sources[Bias].volume, camera.id);
        QCOMPARE(exposure.settings[MaxBrightness], 6.0);
    }

    void theEv100MapHasTheKnownAnswers()
    {
        // Cells at x = 0, 500, ... 5000.
        const LuxMap dark{levelGrid({-250, -50}, {5250, 50}, Centimetres(), 11, 1), std::vector<double>(11)};
        const std::vector<double> map = ev100Map(fourVolumes(), dark, {.eyeOffset = {0, 0, 150}});
        const std::vector<double> net = ev100Map(fourVolumes(), dark, {{0, 0, 150}, true});
        for (const auto& [cell, ev100, bias] :
             {std::tuple(0U, 11.0, 1.0), {3U, 8.5, 0.5}, {4U, 6.0, 0.0}, {10U, 9.907, 1.0}}) {
            QCOMPARE_NEAR(map[cell], ev100, 1e-4);
            QCOMPARE_NEAR(net[cell], ev100 - bias, 1e-4);
        }
        QCOMPARE_NEAR(ev100Map({}, {Grid(), {32.0 * std::numbers::pi}}).front(), 5.0, 1e-9);
    }

    void theOverlapMapCountsSpheresAndCones()
    {
        Scene scene;
        std::mt19937 random(5);
        std::uniform_real_distribution<double> cm(-1500.0, 1500.0);
        for (int index = 0; index < 20; ++index) {
            placeActor(scene, ActorKind::PointLight, {cm(random), cm(random), cm(random) / 2.0});
        }
        const Grid grid = levelGrid({-1000, -800}, {1000, 800}, Centimetres(), 25, 16);
        const std::vector<double> counts = overlapMap(scene, grid);
        for (int cell = 0; cell < 400; ++cell) {
            const auto reaches = [&](const Actor& actor) {
                return (actor.transform.location - grid.pointAt(cell % 25, std::floor(cell / 25.0))).norm() <
                       1000.0;
            };
            QCOMPARE(counts[static_cast<std::size_t>(cell)],
                     static_cast<double>(std::ranges::count_if(scene.actors, reaches)));
        }
        // A cone of 44° from 300 cm covers a circle of 289.7 cm.
        scene = {};
        placeActor(scene, ActorKind::SpotLight, {0, 0, 300});
        QCOMPARE(overlapMap(scene, levelGrid({280, -5}, {300, 5}, Centimetres(), 2, 1)),
                 (std::vector{1.0, 0.0}));
    }

    void adaptationIsSteadyAndThenEases()
    {
        const ExposureSettings settings = engineDefaultExposure(true);
        QCOMPARE_NEAR(adaptedAfter(1.0, Ev100(0), Ev100(6), settings).value(), 3.0, 1e-12);
        QCOMPARE_NEAR(adaptedAfter(1.0, Ev100(6), Ev100(0), settings).value(), 5.0, 1e-12);
        // 1.5 s to come within 1.5 stops, and then one time constant of 0.5 s.
        QCOMPARE_NEAR(adaptedAfter(2.0, Ev100(0), Ev100(6), settings).value(), 6.0 - 1.5 / std::numbers::e,
                      1e-12);
    }

    void aDoorFlashes()
    {
        Scene scene = fourVolumes();
        Actor& path = *scene.find(placeActor(scene, ActorKind::Path, {1000, 0, 150}));
        path.transform = {{1000, 0, 150}};
        path.meter()->waypoints = {Vec3::Zero(), {960, 0, 0}};
        path.meter()->speedCmPerSecond = 400.0;
        const ExposureTrace trace = valueOf(traceAlong(scene, path));
        QCOMPARE_NEAR(trace.samples.front().adapted.value(), 10.0, 1e-9);
        QCOMPARE_NEAR(trace.samples.back().target.value(), 6.0, 1e-9);
        // The target falls 5 stops in the 0.5 s from 1 s on. The gap g grows as g' = 10 - g/1.5 until it is
        // 1.5 stops, at 0.158 s, and then by 9 stops a second: 4.58.
        QCOMPARE_NEAR(trace.worst().flash().value(), -4.58, 0.003);
        QCOMPARE_NEAR(trace.worst().seconds, 1.5, 0.005);
        QVERIFY_CONTAINS(joined({trace.sentence()}), "4.6 stops too dark at 600 cm");
        QVERIFY(std::abs(trace.samples.back().flash().value()) <= 0.1);
    }

    void autoExposureFollowsTheFloor()
    {
        Scene scene;
        Actor& sun = *scene.find(placeActor(scene, ActorKind::DirectionalLight, Vec3::Zero()));
        sun.transform.rotation.pitch = Degrees(-90.0);
        sun.light()->intensity = 256.0 * std::numbers::pi;
        const ActorId path = addWalkThrough(scene, nullptr);
        const ExposureTrace trace = valueOf(traceAlong(scene, *scene.find(path)));
        QCOMPARE_NEAR(trace.samples.back().target.value(), 8.0 - 1.0, 1e-4);
        QVERIFY_CONTAINS(joined({trace.sentence()}), "keeps within 0 stops");
    }

    void fourVolumesRaiseWhatALeadMustSee()
    {
        const LevelReview review = reviewed(fourVolumes());
        QCOMPARE(rowsOf(review.groups),
                 (QStringList{"warning exposure_priority_tie: Global, Grade",
                              "warning exposure_limits_ignored: Cine",
                              "note exposure_bias_inherited: Grade, Cine", "note exposure_jump: Interior"}));
        QVERIFY_CONTAINS(joined({review.groups[0].sentence()}),
                         "11 with Grade last, and 10 with Global last");
        QVERIFY_CONTAINS(joined({review.groups[3].sentence()}), "brightens the picture by 4 stops");
        QVERIFY_CONTAINS(joined({reviewed(fourVolumes("5.7")).groups[0].sentence()}), "arbitrary GUID");

        const Scene fixed = proposalFor(*review.scene, review.groups[0].findings).scene;
        for (const double x : {0.0, 1500.0, 2000.0, 5000.0}) {
            QVERIFY(exposureAt(fixed, {x, 0, 150}).settings ==
                    exposureAt(*review.scene, {x, 0, 150}).settings);
        }
    }

    void likeFindingsAreGroupedAndWaivedOneByOne()
    {
        Scene scene = starvedCorridor();
        const std::string first = scene.actors[0].label;
        scene.waivers = {{"light_radius_starves", first, "A pool of dark", "/Game/Hall"},
                         {"light_black", "", "Gone", ""}};
        LevelReview review = reviewed(scene);
        review.level = "/Game/Hall";
        std::vector<FindingGroup> groups = groupsAfterWaivers(review);
        QCOMPARE(groups.front().findings.size(), 5U);
        QVERIFY_CONTAINS(joined({groups.front().sentence()}), "and 4 more like it");
        QCOMPARE(rowsOf(groups).back(), QString::fromStdString("waived light_radius_starves: " + first));
        QVERIFY(unusedWaivers({&review, 1}) == std::vector{scene.waivers[1]});

        review.level = "/Game/Other";
        QCOMPARE(groupsAfterWaivers(review).front().findings.size(), 6U);
        Tally tally;
        tally.add(groupsAfterWaivers(review, std::vector<Waiver>{{"light_radius_starves", "", "All", ""}}));
        QVERIFY(tally.waived == 1 && !tally.reaches(Severity::Warning) && tally.reaches(Severity::Note));
    }

    void waiverFilesKeepTheirTextAndNameTheirFaults()
    {
        const std::vector<Waiver> waivers{{"light_black", "Lampe \"é\"", "a\\b\nc", "/Game/Hall"},
                                          {"exposure_local", "", "Taste", ""}};
        QVERIFY(valueOf(readWaivers(writeWaivers(waivers))) == waivers);
        QVERIFY_CONTAINS(
            errorOf(readWaivers("{\"waivers\": [\n{\"code\": \"light_blak\", \"reason\": \"x\"}]}")),
            "Line 2");
        QVERIFY_CONTAINS(
            errorOf(readWaivers("{\"waivers\": [{\"code\": \"light_black\", \"reason\": \" \"}]}")),
            "needs a reason");
    }

    void aProjectGoesOnPastABadLevelAndSaysThingsOnce()
    {
        const std::vector<std::string> levels{"/Game/A", "/Game/Bad", "/Game/C"};
        const auto load = [](const std::string& level) -> Result<LoadedLevel> {
            if (level == "/Game/Bad") {
                return failure(Message::verbatim("cut short"));
            }
            return LoadedLevel{{.project = {.localShadowContrast = 0.8}}, {}};
        };
        std::vector<std::size_t> steps;
        const auto reviews = valueOf(reviewLevels(
            levels, load, [&steps](std::size_t done, const std::string&) { steps.push_back(done); }));
        QCOMPARE(steps, (std::vector<std::size_t>{0, 1, 2}));
        QCOMPARE(rowsOf(reviews[0].groups), QStringList{"note exposure_local: project"});
        QCOMPARE(rowsOf(reviews[1].groups), QStringList{"error level_unreadable: level"});
        QVERIFY(reviews[2].groups.empty());
        QVERIFY_CONTAINS(QString::fromStdString(htmlReport("Game", reviews)), "cut short");
    }

    void camerasWithTheSameExposureShareOneTable()
    {
        Scene scene = starvedCorridor();
        for (const char* label : {"Wide", "Close", "Bright", "Top"}) {
            Actor& camera = *scene.find(placeActor(scene, ActorKind::Camera, {100, 0, 150}));
            camera.label = label;
            (*camera.overrides())[ExposureField::Bias] = camera.label == "Bright" ? 2.0 : 0.5;
        }
        const LevelReview review = reviewed(scene);
        const QString html = QString::fromStdString(htmlReport("Game", {&review, 1}));
        QCOMPARE(html.count(">Through "), 2);
        QVERIFY_CONTAINS(html, ">Through Bright");
        QVERIFY_CONTAINS(html, "The same values through Close, Top.");
    }

    void theReportIsWholeAndUsersTextStaysText()
    {
        Scene scene = starvedCorridor();
        const std::string markup = "<b>\"A\" & %1</b>";
        scene.actors[0].label = markup;
        scene.find(placeActor(scene, ActorKind::PostProcessVolume, Vec3::Zero()))->label = markup;
        scene.waivers = {{"light_radius_starves", markup, markup, ""}, {markup, markup, markup, ""}};
        LevelReview review = reviewed(scene);
        review.name = markup;
        const QString html = QString::fromStdString(htmlReport(markup, {&review, 1}));
        QVERIFY(!html.contains("<b>") && !html.contains("http"));
        for (const char* part : {"&lt;b&gt;&quot;A&quot; &amp; %1&lt;/b&gt;", "Waived because",
                                 "Waivers that match nothing", "Exposure stack", "Lights (6)", "3,000"}) {
            QVERIFY2(html.contains(part), part);
        }
        const auto png =
            QByteArray::fromBase64Encoding(html.section("base64,", 1).section('"', 0, 0).toLatin1(),
                                           QByteArray::AbortOnBase64DecodingErrors);
        QVERIFY(png.decoded.startsWith("\x89PNG") && png.decoded.endsWith("IEND\xAE\x42\x60\x82"));
    }
};

const Entry entry("review_test", runCases<ReviewTest>);

} // namespace luxbench::test::review_test

#include "review_test.moc"
