#include "core/advice/placing/fill_light.h"
#include "core/advice/radii/light_cost.h"
#include "core/advice/radii/recommended_radius.h"
#include "core/advice/readouts/quick_answers.h"
#include "core/exposure/floor_light.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/report/report.h"
#include "core/review/review.h"
#include "core/review/vetting.h"
#include "core/scene/edits/drawing.h"
#include "core/scene/edits/edits.h"
#include "core/scene/looks.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <random>

namespace luxbench::test::level_advice_test {
namespace {

/// A room of 6 by 5 m, from the origin.
struct Hotel {
    Scene scene;

    Hotel() { drawActor(scene, Drawn::Room, {0, 0, 0}, {600, 500, 0}); }

    Actor& addBulb(const Vec3& at, double candelas, double radiusCm = 1000.0)
    {
        Actor& bulb = *scene.find(placeActor(scene, ActorKind::PointLight, at));
        bulb.light()->unit = IntensityUnit::Candelas;
        bulb.light()->intensity = candelas;
        bulb.light()->attenuationRadius = Centimetres(radiusCm);
        bulb.light()->mobility = Mobility::Movable;
        return bulb;
    }

    void expose(double ev100)
    {
        ExposureOverrides& overrides =
            *scene.find(placeActor(scene, ActorKind::PostProcessVolume, Vec3::Zero()))->overrides();
        overrides[ExposureField::MinBrightness] = overrides[ExposureField::MaxBrightness] = ev100;
        overrides[ExposureField::Bias] = 0.0;
    }

    [[nodiscard]] double radiusFor(const Actor& light, const RadiusWish& wish = {}) const
    {
        const LightField field = lightFieldOf(scene);
        return valueOf(RadiusAdvisor(scene, field, Lux(10.0)).recommend(light, wish).radius).value();
    }
};

LevelReview reviewOfScene(const Scene& scene)
{
    return valueOf(reviewOf(std::make_shared<const Scene>(scene)));
}

QStringList faultsOf(const LevelReview& review)
{
    QStringList codes;
    for (const FindingGroup& group : review.groups) {
        if (group.severity != Severity::Note) {
            codes << std::string(group.code).c_str();
        }
    }
    return codes;
}

Scene carelessScene(std::mt19937& random)
{
    const auto between = [&random](double least, double most) {
        return least + (most - least) * static_cast<double>(random() % 1000) / 1000.0;
    };
    Hotel hotel;
    drawActor(hotel.scene, Drawn::Room, {640, 0, 0}, {1100, 500, 0});
    for (int index = 0; index < 5; ++index) {
        const double x = between(50, 1050);
        Light& light = *hotel.addBulb({x, between(50, 450), 280}, 1.0).light();
        light.intensity = std::exp2(between(0, 12));
        light.attenuationRadius = Centimetres(std::exp2(between(7, 14)));
        light.castsShadows = random() % 3 != 0;
        light.mobility = random() % 2 == 0 ? Mobility::Stationary : Mobility::Movable;
    }
    hotel.expose(between(-4, 15));
    return hotel.scene;
}

} // namespace

class LevelAdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBedsideLampGetsARadiusOfTheRoomsSize()
    {
        Hotel hotel;
        hotel.expose(2.0);
        const Actor lamp = hotel.addBulb({40, 120, 70}, 32.0);
        const double radius = hotel.radiusFor(lamp);
        QVERIFY2(radius >= 300.0 && radius <= 900.0, QByteArray::number(radius));
        QVERIFY(hotel.radiusFor(lamp, {.fidelity = 0.0}) < radius &&
                radius < hotel.radiusFor(lamp, {.fidelity = 1.0}));
        // The far corner is 713 cm away.
        QVERIFY(hotel.radiusFor(lamp, {.fidelity = 1.0, .stopsAtRoom = true}) <= 1.05 * 713.0);
    }

    void aSpotInTheOpenKeepsNineTenthsOnItsFloor()
    {
        Scene scene;
        Actor& spot = *scene.find(placeActor(scene, ActorKind::SpotLight, {0, 0, 300}));
        spot.light()->intensity *= 1000.0;
        spot.light()->outerCone = Degrees(10.0);
        const LightField field = lightFieldOf(scene);
        // 300 / (1 - √0.9)^¼ is 630.3.
        QCOMPARE(valueOf(RadiusAdvisor(scene, field, Lux(1.0)).recommend(spot).radius).value(), 640.0);
    }

    void theCostRanksAndItsSavingsLoseLittle()
    {
        Hotel hotel;
        hotel.expose(4.0);
        const ActorId dear = hotel.addBulb({200, 250, 250}, 100.0, 5000.0).id;
        hotel.addBulb({400, 250, 250}, 100.0, 300.0).light()->castsShadows = false;
        const LightField field = lightFieldOf(hotel.scene);
        const std::vector<LightCost> costs = valueOf(costOfLights(hotel.scene, field, Lux(20.0)));
        QCOMPARE(costs[0].actor, dear);
        QCOMPARE((QList{costs[0].overlap, costs[0].shadowCasters, costs[1].shadowCasters}), (QList{1, 1, 0}));
        // π 3² m², and a quarter more for the one light that it overlaps.
        QCOMPARE_NEAR(costs[1].score, 9.0 * std::numbers::pi * 1.25, 1e-6);
        const Scene saved = proposeSavings(hotel.scene, costs).proposal.scene;
        QVERIFY(saved.find(dear)->light()->attenuationRadius < Centimetres(1000.0));
        const Vec3 under(200, 250, 1);
        QVERIFY(illuminance(lightFieldOf(saved), under, Vec3::UnitZ()) >
                illuminance(field, under, Vec3::UnitZ()) * 0.89);
    }

    void bakedLightsAreSaidToCostNothing()
    {
        Hotel hotel;
        hotel.scene.project.allowsStaticLighting = true;
        hotel.addBulb({200, 250, 250}, 100.0, 5000.0).light()->mobility = Mobility::Static;
        const Answer answer = proposeSavings(
            hotel.scene, valueOf(costOfLights(hotel.scene, lightFieldOf(hotel.scene), Lux(20.0))));
        QVERIFY(answer.proposal.scene == hotel.scene);
        QVERIFY(answer.sentence.english().starts_with("Every light is Static."));
    }

    void anUnlitRoomIsADarkRegionThatAFillLightMends()
    {
        Hotel hotel;
        drawActor(hotel.scene, Drawn::Room, {620, 0, 0}, {1020, 500, 0});
        hotel.addBulb({300, 250, 280}, 400.0);
        hotel.expose(3.0);
        const std::vector<FloorLight> floors = valueOf(lightOnFloors(hotel.scene, lightFieldOf(hotel.scene)));
        QCOMPARE(floors.size(), 1U);
        QCOMPARE(floors[0].dark.size(), 1U);
        const FloorRegion& dark = floors[0].dark[0];
        QCOMPARE_NEAR(dark.squareMetres, 20.0, 0.25);
        QCOMPARE_NEAR(dark.greyLux.value(), 8.0 * std::numbers::pi, 1e-6);
        QVERIFY(dark.at.x() > 620.0 && dark.mean == Lux());
        const Scene mended = proposeFillLight(hotel.scene, dark).proposal.scene;
        QVERIFY(valueOf(lightOnFloors(mended, lightFieldOf(mended)))[0].dark.empty());
    }

    void aReportShowsAnUnlitRoomWithLightOutsideIt()
    {
        Hotel hotel;
        hotel.addBulb({-60, 250, 100}, 100.0);
        const LevelReview review = reviewOfScene(hotel.scene);
        const QString html = QString::fromStdString(htmlReport("Hotel", {&review, 1}));
        QVERIFY(html.contains("No known light reaches it.") && html.contains("Min EV100"));
    }

    void noFixMakesALevelWorse()
    {
        std::mt19937 random(15);
        int fixCount = 0;
        for (int round = 0; round < 6; ++round) {
            const LevelReview before = reviewOfScene(carelessScene(random));
            for (const FindingGroup& group : before.groups) {
                const std::optional<Proposal> fix = vetFix(before, group.findings).proposal;
                if (!fix) {
                    continue;
                }
                ++fixCount;
                for (const QString& code : faultsOf(reviewOfScene(fix->scene))) {
                    QVERIFY2(faultsOf(before).contains(code), qPrintable(code));
                }
                for (const Actor& actor : fix->scene.actors) {
                    QVERIFY(!actor.isLocalLight() ||
                            actor.light()->attenuationRadius <=
                                std::max(before.scene->find(actor.id)->light()->attenuationRadius,
                                         Centimetres(1500.0)));
                }
            }
        }
        QVERIFY(fixCount >= 6);
    }

    void whatWasNotReadIsNoFinding()
    {
        const LevelReview review = reviewOfScene(sceneAt(dataPath("ordinary/bptie.t3d")));
        QCOMPARE(faultsOf(review), QStringList());
        QVERIFY_CONTAINS(joined({review.notSeen.front().cause}), "Blueprint");
        const QStringList faults = faultsOf(reviewOfScene(sceneAt(dataPath("ordinary/dups.t3d"))));
        QVERIFY2(faults.contains("light_duplicate") && faults.contains("light_intensity_implausible"),
                 qPrintable(faults.join(' ')));
    }

    void looksShareTheGeometryAndSurviveTheFile()
    {
        Hotel hotel;
        const ActorId bulb = hotel.addBulb({300, 250, 280}, 100.0).id;
        addLook(hotel.scene);
        hotel.scene.find(bulb)->light()->intensity = 25.0;
        hotel.addBulb({100, 100, 100}, 5.0);
        drawActor(hotel.scene, Drawn::Box, {10, 10, 0}, {90, 90, 0});
        for (const Scene& scene : {hotel.scene, sceneOf(writeProject(hotel.scene)).scene,
                                   sceneAt(dataPath("format-3-looks.luxbench"))}) {
            const Scene first = withLook(scene, valueOf(findLook(scene, "a")));
            QCOMPARE((QList{scene.actors.size(), first.actors.size()}), (QList<std::size_t>{4, 3}));
            QCOMPARE(first.find(bulb)->light()->intensity, 100.0);
            QVERIFY(withLook(first, 1) == scene && scene.find(bulb)->light()->intensity == 25.0);
        }
    }

    void quickAnswersAreTheClosedForms_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("value");
        const double pi = std::numbers::pi;
        QTest::newRow("point") << "800lm" << 800.0 / (4.0 * pi);
        QTest::newRow("spot") << "800 lm spot 30" << 800.0 / (2.0 * pi * (1.0 - std::sqrt(0.75)));
        QTest::newRow("radius") << "Radius 3 m" << 630.31;
        QTest::newRow("lux") << "300 lx" << std::log2(300.0 / pi) + 1.0;
        QTest::newRow("lux at") << "300 lx at 2 m" << 1200.0;
        QTest::newRow("camera") << "f/4 1/60 iso 100" << std::log2(16.0 * 60.0);
    }

    void quickAnswersAreTheClosedForms()
    {
        QFETCH(QString, typed);
        QFETCH(double, value);
        QCOMPARE_NEAR(std::stod(quickAnswers(typed.toStdString(), {}).at(0).value), value, 2e-3);
    }
};

const Entry entry("level_advice_test", runCases<LevelAdviceTest>);

} // namespace luxbench::test::level_advice_test

#include "level_advice_test.moc"
