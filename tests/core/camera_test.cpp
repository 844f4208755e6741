#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/exposure/display.h"
#include "core/exposure/film_table.h"
#include "core/exposure/view_exposure.h"
#include "core/metering/staging.h"
#include "tests/support/entry.h"
#include "tests/support/meter_scenes.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace luxbench::test::camera_test {
using enum ExposureField;

namespace {

/// One row: so many pixels of each grey.
Picture greys(std::initializer_list<std::pair<int, float>> runs)
{
    Picture picture;
    for (const auto& [count, nits] : runs) {
        picture.luminance.pixels.insert(picture.luminance.pixels.end(), count, {nits, nits, nits});
        picture.luminance.width += count;
    }
    picture.luminance.height = 1;
    picture.ambientResponse = {picture.luminance.width, 1};
    std::ranges::fill(picture.ambientResponse.pixels, 0.4F);
    return picture;
}

MeteredExposure metered(const Picture& picture,
                        std::initializer_list<std::pair<ExposureField, double>> changes = {})
{
    ExposureSettings settings = engineDefaultExposure(true);
    for (const auto& [field, value] : changes) {
        settings[field] = value;
    }
    return meterExposure(picture.luminance, settings, {});
}

/// One cd/m² enters the tone curve as 1.
DisplayImage shownAsItIs(const Picture& picture, const DisplayOptions& options)
{
    return displayed(picture, metered(picture, {{MinBrightness, 0.0}, {MaxBrightness, 0.0}, {Bias, 0.0}}), {},
                     options);
}

Rgb rgbOf(const QJsonValue& list)
{
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

} // namespace

/// The picture, its metering and its display.
class CameraTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theColourPipelineMatchesTheVectors()
    {
        const QJsonArray rows = QJsonDocument::fromJson(QByteArray::fromStdString(
            valueOf(readFile(dataPath("tonemap_vectors.json")))))["tonemap_rgb"]
                                    .toArray();
        QCOMPARE(rows.size(), 9);
        for (const QJsonValue row : rows) {
            const QJsonValue in = row["in"];
            const Rgb shown =
                tonemapped({{}, in["blue"].toDouble(0.6), in["expand"].toDouble(1.0)}, rgbOf(in["rgb"]));
            QVERIFY2((shown - rgbOf(row["linear_out"])).abs().maxCoeff<Eigen::PropagateNaN>() < 1e-7,
                     describeMismatch(shown.sum(), rgbOf(row["linear_out"]).sum()));
        }
    }

    void theTableStaysCloseToThePipeline()
    {
        FilmTable table({});
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): it must repeat.
        std::uniform_real_distribution<float> stops(-8.0F, 6.0F);
        std::uniform_real_distribution<float> tint(0.4F, 1.0F);
        for (int trial = 0; trial < 2000; ++trial) {
            const float level = std::exp2(stops(random));
            const LinearPixel pixel{level * tint(random), level * tint(random), level * tint(random)};
            const Rgb exact = tonemapped({}, {pixel[0], pixel[1], pixel[2]}).unaryExpr(&encodeSrgb) * 255.0;
            const Srgb8 shown = table.lookUp(pixel);
            const double error =
                (exact - Rgb(shown.red, shown.green, shown.blue)).abs().maxCoeff<Eigen::PropagateNaN>();
            QVERIFY2(error < 2.0, describeMismatch(error, 0.0));
        }
    }

    void greysShowAtTheEnginesLevels()
    {
        const Picture picture =
            greys({{1, 0.0F}, {1, 0.045F}, {1, 0.18F}, {1, 0.36F}, {1, 1.0F}, {1, 4.0F}, {1, 1e9F}});
        const std::array<std::uint8_t, 7> levels{0, 40, 118, 170, 221, 249, 255};
        const DisplayImage film = shownAsItIs(picture, {});
        for (std::size_t index = 0; index < levels.size(); ++index) {
            QCOMPARE(film.pixels[index].green, levels[index]);
            QCOMPARE(film.pixels[index].red, film.pixels[index].blue);
        }
        QCOMPARE(shownAsItIs(picture, {DisplayMode::Reinhard}).pixels[4].red, 188); // sRGB of one half
    }

    void falseColourHasABandForEachEv100()
    {
        const DisplayImage image =
            shownAsItIs(greys({{1, 0.18F}, {1, 0.72F}, {1, 0.0F}, {1, 1e6F}}), {DisplayMode::FalseColour});
        QCOMPARE(image.pixels,
                 (std::vector{FalseColourScale::colours[6], FalseColourScale::colours[8],
                              FalseColourScale::colours.front(), FalseColourScale::colours.back()}));
    }

    void zebrasMarkOnlyWhatClips()
    {
        // The curve reaches 1 at an input of 10.14.
        const Picture picture = greys({{3, 11.0F}, {3, 6.0F}, {3, 0.0F}});
        const DisplayImage plain = shownAsItIs(picture, {});
        const DisplayImage striped = shownAsItIs(picture, {.hasZebras = true});
        QVERIFY(striped.pixels[0].red > 2 * striped.pixels[0].blue);
        QCOMPARE(striped.pixels[1], plain.pixels[1]);
        QCOMPARE(striped.pixels[3], plain.pixels[3]);
        QVERIFY(striped.pixels[6].blue > 2 * striped.pixels[6].red);
    }

    void aViewWithNothingLitShowsClay()
    {
        Picture picture{{2, 1}, {2, 1}, {2, 1}};
        picture.clay.pixels = {0.8F, 0.3F};
        const DisplayImage clay = shownAsItIs(picture, {.mode = DisplayMode::Clay});
        QVERIFY(shownAsItIs(picture, {.hasAmbient = true}).pixels == clay.pixels);
        QVERIFY(shownAsItIs(picture, {}).pixels != clay.pixels);
        picture.luminance.pixels[0][0] = 1.0F;
        QVERIFY(shownAsItIs(picture, {.hasAmbient = true}).pixels != clay.pixels);
    }

    void ambientShowsUnlitSurfacesButNotTheVoid()
    {
        Picture picture = greys({{2, 0.0F}});
        picture.ambientResponse.pixels[1] = 0.0F;
        const DisplayImage image = shownAsItIs(picture, {.hasAmbient = true});
        QVERIFY(image.pixels[0].green > 20 && image.pixels[0].green < 80);
        QCOMPARE(image.pixels[1].green, 0);
    }

    void anEvenViewLandsOnMiddleGreyPlusTheBias()
    {
        for (const float nits : {0.02F, 1.0F, 57.3F, 8000.0F}) {
            const MeteredExposure exposure = metered(greys({{10, nits}}));
            QCOMPARE_NEAR(exposure.average.value(), nits, 1e-6);
            QCOMPARE_NEAR(exposure.scale * exposure.average.value(), 0.36, 1e-9);
            QCOMPARE_NEAR(std::exp2(exposure.ev100.value()), exposure.average.value() / 0.18, 1e-9);
        }
    }

    void theHistogramDropsItsTails()
    {
        const Picture picture = greys({{10, 0.01F}, {40, 4.0F}, {40, 64.0F}, {10, 1e5F}});
        QCOMPARE_NEAR(metered(picture).average.value(), 16.0, 1e-6);
        QCOMPARE_NEAR(metered(picture, {{LowPercent, 50.0}}).average.value(), 64.0, 1e-6);
        QCOMPARE_NEAR(metered(picture, {{LowPercent, 95.0}, {HighPercent, 30.0}}).average.value(), 4.0, 1e-6);
        const double ofAll = std::pow(0.01 * 1e5, 0.1) * std::pow(256.0, 0.4);
        QCOMPARE_NEAR(metered(picture, {{Method, static_cast<double>(MeteringMode::Basic)}}).average.value(),
                      ofAll, 1e-6);
        QCOMPARE_NEAR(metered(greys({{5, 1000.0F}}), {{HistogramLogMax, 4.0}}).average.value(), 16.0, 1e-9);
    }

    void channelsCountAlikeAndBlackDoesNot()
    {
        Picture picture = greys({{1, 0.0F}, {9, 0.0F}});
        QCOMPARE(metered(picture).ev100.value(), -10.0);
        picture.luminance.pixels[0] = {0.0F, 0.0F, 30.0F};
        QCOMPARE_NEAR(metered(picture).average.value(), 10.0, 1e-6);
    }

    void theClampActsBeforeTheBiasAndManualIgnoresTheView()
    {
        const Picture picture = greys({{4, 0.18F * 1024.0F}});
        const MeteredExposure held = metered(picture, {{MaxBrightness, 7.0}, {Bias, 2.0}});
        QCOMPARE_NEAR(held.scale, 4.0 / 128.0, 1e-9);
        QCOMPARE(causeOf(held, {}).english(), "held at Max, 3.0 stops brighter than auto");
        QCOMPARE_NEAR(
            metered(picture, {{Method, static_cast<double>(MeteringMode::Manual)}}).whitePoint.value(), 960.0,
            1e-9);
    }

    void aLensSetsTheFieldOfView()
    {
        // 18 mm on a 36 by 24 sensor: the corner of the frame is at (18, 18, 12).
        const Actor camera{.body =
                               Camera{.focalLengthMm = 18.0, .sensorWidthMm = 36.0, .sensorHeightMm = 24.0}};
        const Perspective perspective(viewThrough(camera));
        QVERIFY(perspective.directionThrough(1.0, 0.0).isApprox(Vec3(18.0, 18.0, 12.0).normalized()));
        QVERIFY(perspective.project({180.0, -90.0, -120.0}).isApprox(Vec2(0.25, 1.0)));
        QCOMPARE_NEAR(focalLengthMmFor(Degrees(90.0), 36.0), 18.0, 1e-12);
    }

    void aCameraMetersAFloorWithItsOwnSettings()
    {
        Scene scene = sunlitFloor(1000.0);
        Actor& camera = addTo(scene, ActorKind::CineCamera, {0.0, 0.0, 200.0});
        camera.transform.rotation.pitch = Degrees(-60.0);
        camera.camera()->overrides[Bias] = 0.0;
        const ViewExposure seen = valueOf(meterCamera(lightFieldOf(scene), scene, camera));
        QVERIFY(seen.seesSurface);
        QCOMPARE_NEAR(seen.exposure.average.value(), 500.0 / pi, 1e-4);
        QCOMPARE_NEAR(seen.exposure.scale * seen.exposure.average.value(), 0.18, 1e-9);
        camera.transform.rotation.pitch = Degrees(60.0);
        QVERIFY(!valueOf(meterCamera(lightFieldOf(scene), scene, camera)).seesSurface);
    }

    void passesSmoothAnEdgeAndThreadsChangeNothing()
    {
        // The horizon runs through the middle of the middle row.
        const LightField field = lightFieldOf(sunlitFloor(2.0 * pi));
        const View view{{0.0, 0.0, 10.0}};
        const LinearImage image = valueOf(takePicture(field, view, 40, 21, 16, {.threads = 1})).luminance;
        QCOMPARE(image.at(20, 9)[1], 0.0F);
        QCOMPARE_NEAR(image.at(20, 10)[1], 0.5, 0.15);
        QCOMPARE_NEAR(image.at(20, 11)[1], 1.0, 1e-4);
        QVERIFY(valueOf(takePicture(field, view, 40, 21, 16, {.threads = 2})).luminance.pixels ==
                image.pixels);
    }

    void aGlowingRoomIsEvenAndKeepsItsLight()
    {
        // Inside a closed surface that emits L and reflects half, the luminance is 2 L everywhere.
        Scene scene;
        scene.transport.hasBounce = true;
        addBlock(scene, Vec3::Zero(), {400.0, 400.0, 400.0}).shape()->emission = Nits(10.0);
        const Picture picture =
            valueOf(takePicture(lightFieldOf(scene), {.rotation = {.yaw = Degrees(30.0)}}, 64, 36, 8));
        QCOMPARE_NEAR(metered(picture).average.value(), 20.0, 0.02);
        QCOMPARE_NEAR(picture.luminance.at(20, 18)[1], 20.0, 0.05);
    }

    void theNoiseFilterStopsAtACorner()
    {
        LinearImage light(16, 1);
        Image<SurfacePatch> surfaces(16, 1);
        for (std::size_t index = 0; index < 16; ++index) {
            const auto along = static_cast<float>(index);
            light.pixels[index][0] = index == 4 ? 8.0F : 0.0F;
            surfaces.pixels[index] = index < 8
                                         ? SurfacePatch{{9.0F, along, 0.0F}, {-1.0F, 0.0F, 0.0F}}
                                         : SurfacePatch{{16.0F - along, 8.0F, 0.0F}, {0.0F, -1.0F, 0.0F}};
        }
        light = smoothedAlongSurfaces(light, surfaces, 4.0);
        float total = 0.0F;
        for (std::size_t index = 0; index < 8; ++index) {
            total += light.pixels[index][0];
            QVERIFY(light.pixels[index][0] < 2.0F);
            QCOMPARE(light.pixels[index + 8][0], 0.0F);
        }
        QCOMPARE_NEAR(total, 8.0, 1e-6);
    }

    void aClosedRoomIsSeenFromInsideAndBareLightsGetAFloor()
    {
        Scene scene;
        addBulb(scene, {0.0, 0.0, 250.0}, 100.0);
        const Stage bare = stageOf(scene);
        const LightField field = lightFieldOf(bare.scene);
        QVERIFY_CONTAINS(coverageOfPicture(bare, field).english().c_str(), "floor stands in");
        const View down{{0.0, 0.0, 100.0}, {Degrees(-90.0)}};
        QCOMPARE_NEAR(valueOf(takePicture(field, down, 1, 1, 1)).luminance.pixels[0][0], 16.0 * 0.18 / pi,
                      1e-3);

        const Vec3 size = addTo(scene, ActorKind::Room, Vec3::Zero()).room()->size;
        QVERIFY(!stageOf(scene).hasStandInFloor);
        const Vec3 eye =
            overviewOf(scene, lightFieldOf(scene), 1.5).location - Vec3(0.0, 0.0, size.z() / 2.0);
        QVERIFY((eye.cwiseAbs().array() < size.array() / 2.0).all());
    }
};

const Entry entry("camera_test", runCases<CameraTest>);

} // namespace luxbench::test::camera_test

#include "camera_test.moc"
