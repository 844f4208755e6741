#include "core/advice/real_world/time_of_day.h"
#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/formats/image/image_file.h"
#include "core/formats/image/sky_file.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/review/review.h"
#include "core/scene/edits/assuming.h"
#include "core/scene/scene_lighting.h"
#include "core/solver/live_map.h"
#include "core/solver/sight.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace luxbench::test::sky_test {

namespace {

QJsonArray vectors(const char* key)
{
    return QJsonDocument::fromJson(
               QByteArray::fromStdString(valueOf(readFile(dataPath("daylight/vectors.json")))))[key]
        .toArray();
}

/// A sun of 1 lx over +Y, and a sky light that captures the air.
Scene underAir(double elevation, const QJsonObject& settings = {})
{
    Atmosphere air;
    air.mieScatteringScale = settings["MieScatteringScale"].toDouble(air.mieScatteringScale);
    air.mieAbsorptionScale = settings["MieAbsorptionScale"].toDouble(air.mieAbsorptionScale);
    air.multiScatteringFactor = settings["MultiScatteringFactor"].toDouble(1.0);
    air.groundAlbedo = settings.contains("GroundAlbedo") ? Srgb8{0, 0, 0} : air.groundAlbedo;
    Scene scene;
    scene.add({.transform = {.rotation = {Degrees(-elevation), Degrees(-90.0)}},
               .body = Light{.kind = LightKind::Directional, .intensity = 1.0}});
    scene.add({.body = air});
    scene.add({.body = Light{.kind = LightKind::Sky, .intensity = 1.0, .capturesInRealTime = true}});
    return scene;
}

Emitter skyOf(const Scene& scene)
{
    return valueOf(SceneLighting(scene).emitterFor(scene.actors.back()));
}

/// Black, but for one bright pixel.
LinearImage pictureWithSun(int column, int row, float nits)
{
    LinearImage picture(128, 64);
    picture.pixels[picture.indexOf(column, row)] = {nits, nits, nits};
    return picture;
}

} // namespace

/// The sky, the sun's place, and daylight in a room.
class SkyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theAtmosphereGivesTheRecipesLight()
    {
        QCOMPARE(vectors("skies").size(), 15);
        for (const QJsonValue row : vectors("skies")) {
            const Emitter sky = skyOf(underAir(row["elevation"].toDouble(), row["properties"].toObject()));
            const auto luxFacing = [&sky](const Vec3& normal) -> Rgb {
                return sky.strength * sky.sky->domeFactor.array() *
                       sky.sky->dome->illuminance(sky.axes.transpose() * normal, false);
            };
            for (const auto& [key, colour] : {std::pair("up", luxFacing(Vec3::UnitZ())),
                                              {"toward", luxFacing(Vec3::UnitY())},
                                              {"away", luxFacing(-Vec3::UnitY())},
                                              {"zenith", skyColourTowards(sky, Vec3::UnitZ())}}) {
                for (int primary = 0; primary < 3; ++primary) {
                    QCOMPARE_NEAR(colour[primary], row[key][primary].toDouble(), 0.02);
                }
            }
        }
    }

    void everyWayOfSolvingSeesTheSameSky()
    {
        // On a wall that faces away from a sun at 45 degrees, and at the zenith.
        Scene scene = underAir(45.0);
        const Vec3 away = -Vec3::UnitY();
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero(), away), 0.0494, 0.02);
        const Rgb zenith =
            valueOf(lookAlong(lightFieldOf(scene), std::array{Ray{Vec3::Zero(), Vec3::UnitZ()}}))[0]
                .luminance;
        QCOMPARE_NEAR(luminanceOf(zenith), 0.0130, 0.02);
        addBox(scene, {-10, -10, -1000}, {10, 10, -990});
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero(), away), 0.0494, 0.02);
        scene.transport.hasSky = false;
        QCOMPARE(luxAt(scene, Vec3::Zero(), away), 0.0);
    }

    void theSkyFollowsADraggedSun()
    {
        LiveField field;
        field.update(std::make_shared<const Scene>(underAir(45.0)));
        field.update(std::make_shared<const Scene>(underAir(10.0)));
        QCOMPARE_NEAR(field.field()->emitters.back().strength, 0.0322, 0.02);
    }

    void aColouredLowerHalfLightsWalls()
    {
        Scene scene;
        scene.add({.body = Light{.kind = LightKind::Sky,
                                 .intensity = 2.0,
                                 .assumedSkyLuminance = Nits(100.0),
                                 .lowerHemisphereColour = Vec3::Constant(10.0)}});
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero(), Vec3::UnitX()), 2.0 * pi / 2.0 * 110.0, 1e-5);
    }

    void aPhotographedSunIsFoundAndTurnsWithTheCubemap()
    {
        // The pixel lies 1.4 degrees from +X in azimuth, and 43.6 degrees up.
        const double elevation = (0.5 - 16.5 / 64.0) * pi;
        const double lux = 1e6 * (2.0 * pi / 128.0) * (pi / 64.0) * std::cos(elevation);
        Scene scene;
        const ActorId sky = putSkyPicture(
            scene,
            Shared(valueOf(readSkyPicture(valueOf(encodeExr(pictureWithSun(64, 16, 1e6F))), "sky.exr"))));
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero()), lux * std::sin(elevation), 0.005);
        QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
        scene.find(sky)->light()->cubemapAngle = Degrees(90.0);
        addBox(scene, {-10, -10, -1000}, {10, 10, -990});
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero(), Vec3::UnitY()), lux * std::cos(elevation), 0.03);
        QCOMPARE(luxAt(scene, Vec3::Zero(), -Vec3::UnitY()), 0.0);
    }

    void anHdrFileIsReadAndOneOfAnotherShapeRefused()
    {
        // Flat RGBE pixels of 128 x 2^(130 - 136).
        std::string pixels;
        for (int pixel = 0; pixel < 8; ++pixel) {
            pixels += "\x80\x80\x80\x82";
        }
        const std::string header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";
        QVERIFY(valueOf(readSkyPicture(header + "-Y 2 +X 4\n" + pixels, "a.hdr"))
                    .luminance(Vec3::UnitZ())
                    .isApproxToConstant(2.0));
        QVERIFY_CONTAINS(errorOf(readSkyPicture(header + "-Y 4 +X 2\n" + pixels, "a.hdr")), "twice as wide");
        QVERIFY_CONTAINS(errorOf(readSkyPicture(header + "-Y 8000 +X 16000\n", "a.hdr")), "not an HDR");
    }

    void aRoomWithOneWindowReadsAsInRadiance()
    {
        Scene scene;
        scene.add({.body = Room{.openings = {{.width = Centimetres(120.0),
                                              .sill = Centimetres(90.0),
                                              .height = Centimetres(120.0)}}}});
        scene.add(
            {.body = Light{.kind = LightKind::Sky, .intensity = 1.0, .assumedSkyLuminance = Nits(1000.0)}});
        for (const auto& [point, direct, whole] : {std::tuple(Vec3(0, 0, 80), 40.25, 51.28),
                                                   {Vec3(-200, 0, 80), 8.89, 21.43},
                                                   {Vec3(150, 100, 80), 112.17, 125.55}}) {
            scene.transport.hasBounce = false;
            QCOMPARE_NEAR(luxAt(scene, point), direct, 0.02);
            scene.transport.hasBounce = true;
            QCOMPARE_NEAR(luxAt(scene, point), whole, 0.02);
        }
    }

    void theSunStandsWhereNrelHasIt()
    {
        QCOMPARE(vectors("suns").size(), 4);
        for (const QJsonValue row : vectors("suns")) {
            const QDateTime time = QDateTime::fromString(row["local_time"].toString() + "Z", Qt::ISODate);
            const Site site{Degrees(row["latitude"].toDouble()),
                            Degrees(row["longitude"].toDouble()),
                            row["hours_east_of_utc"].toDouble(),
                            Degrees(-90.0),
                            time.date().year(),
                            time.date().month(),
                            time.date().day(),
                            time.time().msecsSinceStartOfDay() / 3.6e6};
            const SunPosition sun = sunPositionAt(site);
            const double azimuth = row["spa"]["azimuth"].toDouble();
            QVERIFY(std::abs(sun.elevation.value() - row["spa"]["elevation"].toDouble()) < 0.02);
            QVERIFY(std::abs(sun.azimuth.value() - azimuth) < 0.02);
            QVERIFY(std::abs(sunRotationAt(site).pitch.value() + row["seen_elevation"].toDouble()) < 0.01);
            QVERIFY(std::abs(std::remainder(sunRotationAt(site).yaw.value() - 90.0 - azimuth, 360.0)) < 0.02);
        }
    }

    void addedDaylightIsWhole()
    {
        Scene scene;
        addDaylight(scene);
        QCOMPARE(scene.actors.size(), 5U);
        QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
        const Scene pasted = sceneOf(writeT3d(scene).text).scene;
        QCOMPARE(pasted.actors.size(), 5U);
        // 120,000 lx at 45.5 degrees: 80% gets through the air, and the sky adds 6.6%.
        QCOMPARE_NEAR(luxInTheOpen(pasted).value(), 120'000.0 * (0.801 * 0.713 + 0.066), 0.02);
        const LevelReview review = valueOf(reviewOf(std::make_shared<const Scene>(scene)));
        for (const FindingGroup& group : review.groups) {
            // Real daylight needs a line in the ini, which no actor can carry.
            QVERIFY(group.severity == Severity::Note || group.code == "exposure_cached_lighting_range");
        }
        const Scene once = scene;
        for (const Actor& copy : once.actors) {
            QVERIFY(!SceneLighting(scene).isOutranked(copy));
        }
        addDaylight(scene);
        QVERIFY(scene == once);
        const std::vector<HourSample> day = dayOf(daylightOf(scene));
        // Noon there is at 12:45, between two samples.
        QCOMPARE(std::abs(std::ranges::max(day, {}, &HourSample::lux).clockHours - 12.75), 0.25);
        QVERIFY(day.front().lux < Lux(0.1));
    }
};

const Entry entry("sky_test", runCases<SkyTest>);

} // namespace luxbench::test::sky_test

#include "sky_test.moc"
