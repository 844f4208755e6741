#include "core/base/maths.h"
#include "core/formats/points/points_file.h"
#include "core/solver/live_map.h"
#include "core/solver/sight.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

namespace luxbench::test::transport_test {

namespace {

/// 100 cd at 2 m, over a slab that covers negative X at half that height.
Scene halfCovered(Light light = {}, Shape slab = {})
{
    Scene scene;
    addLamp(scene, {0, 0, 200}, 100.0, std::move(light));
    addBox(scene, {-1000, -1000, 99.99}, {0, 1000, 100.01}, std::move(slab));
    return scene;
}

double seenShare(Scene scene, const Vec3& point)
{
    const double shadowed = luxAt(scene, point);
    scene.transport.hasShadows = false;
    return shadowed / luxAt(scene, point);
}

/// The share of a disc that lies past a chord, `offset` radii from its centre.
double segmentShare(double offset)
{
    return (std::acos(offset) - offset * std::sqrt(1.0 - square(offset))) / pi;
}

void addSky(Scene& scene, double nits)
{
    scene.add({.body = Light{.kind = LightKind::Sky, .intensity = 1.0, .assumedSkyLuminance = Nits(nits)}});
}

/// From a point to a square that faces it squarely, of this half side over its distance.
double squareFormFactor(double ratio)
{
    const double slope = ratio / std::sqrt(1.0 + square(ratio));
    return 4.0 / pi * slope * std::atan(slope);
}

Scene busyRoom()
{
    Scene scene{.transport = {.hasBounce = true}};
    addRoom(scene, {600, 400, 300}, 0.5, {{.sill = Centimetres(100.0), .height = Centimetres(100.0)}});
    addBox(scene, {250, 150, 0}, {350, 250, 90}, matte(0.3, 2.0));
    addLamp(scene, {100, 100, 280}, 50.0, {.sourceRadius = Centimetres(10.0)});
    addLamp(scene, {450, 300, 290}, 80.0, {.kind = LightKind::Spot});
    addLamp(scene, {300, 200, 300}, 30.0, {.kind = LightKind::Rect});
    addSky(scene, 100.0);
    return scene;
}

} // namespace

class TransportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void flagsAndChannelsDecideWhatShades()
    {
        const auto shareUnder = [](const Light& light, const Shape& slab) {
            const double share = seenShare(halfCovered(light, slab), {-50, 0, 0});
            return share == seenShare(withBoxesAsMeshes(halfCovered(light, slab)), {-50, 0, 0}) ? share
                                                                                                : -1.0;
        };
        QCOMPARE(shareUnder({}, {}), 0.0);
        QCOMPARE(shareUnder({.castsShadows = false}, {}), 1.0);
        QCOMPARE(shareUnder({}, {.castsShadow = false}), 1.0);
        const Shape elsewhere{.isOnChannel0 = false, .isOnChannel1 = true};
        QCOMPARE(shareUnder({}, elsewhere), 1.0);
        QCOMPARE(shareUnder({.isOnChannel1 = true}, elsewhere), 0.0);

        const Scene unseen = halfCovered({.isOnChannel0 = false, .isOnChannel2 = true});
        QCOMPARE(luxAt(unseen, {50, 0, 0}), 0.0);
        QVERIFY_CONTAINS(joined({coverageOf(lightFieldOf(unseen))}), "off channel 0");
    }

    void aSourceWithSizeCastsASoftShadow()
    {
        const Scene rect = halfCovered({.kind = LightKind::Rect, .sourceHeight = Centimetres(20.0)});
        const Scene sphere = halfCovered({.sourceRadius = Centimetres(10.0)});
        const Scene tube = halfCovered({.sourceLength = Centimetres(20.0)});
        // The edge is halfway up, so from 5 cm aside it hides all but the last 5 cm of the source.
        for (const auto& [scene, share] :
             {std::pair(rect, 0.25), {sphere, segmentShare(0.5)}, {tube, 0.25}}) {
            for (const Scene& form : {scene, withBoxesAsMeshes(scene)}) {
                QCOMPARE_NEAR(seenShare(form, {-5, 0, 0}), share, 0.03);
                QCOMPARE_NEAR(seenShare(form, {5, 0, 0}), 1.0 - share, 0.01);
                QCOMPARE(seenShare(form, {-11, 0, 0}), 0.0);
                QCOMPARE(seenShare(form, {11, 0, 0}), 1.0);
            }
        }
    }

    void theSunsAngleSoftensItsShadow()
    {
        Scene scene = halfCovered({.kind = LightKind::Directional, .sourceAngle = Degrees(4.0)});
        const double radius = 100.0 * std::tan(toRadians(Degrees(2.0)));
        QCOMPARE_NEAR(seenShare(scene, {radius / 2.0, 0, 0}), 1.0 - segmentShare(0.5), 0.01);
        scene.actors.front().light()->sourceAngle = Degrees(0.0);
        QCOMPARE(seenShare(scene, {-0.5, 0, 0}), 0.0);
    }

    void sunAndSkyComeThroughAWindow()
    {
        Scene scene;
        addRoom(scene, {400, 400, 300}, 0.0, {{.sill = Centimetres(100.0), .height = Centimetres(100.0)}});
        Scene sunny = scene;
        sunny.add({.transform = {.rotation = {Degrees(-45.0), Degrees(180.0)}},
                   .body = Light{.kind = LightKind::Directional, .intensity = 1000.0}});
        QCOMPARE_NEAR(luxAt(sunny, {260, 200, 0}), 1000.0 / std::numbers::sqrt2, 1e-5);
        QCOMPARE(luxAt(sunny, {100, 200, 0}), 0.0);

        // The window's outer edge is 220 cm away, and the sky fills its upper half.
        addSky(scene, 1000.0);
        QCOMPARE_NEAR(luxAt(scene, {200, 200, 150}, Vec3::UnitX()),
                      500.0 * pi * squareFormFactor(50.0 / 220.0), 0.01);
    }

    void aDomeThatCastsNoShadowLetsTheSkyIn()
    {
        Scene scene;
        addSky(scene, 100.0);
        addBox(scene, Vec3::Constant(-1e5), Vec3::Constant(1e5), {.castsShadow = false});
        addBox(scene, {-100, -100, 100}, {100, 100, 101});
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero()), 100.0 * pi * (1.0 - squareFormFactor(1.0)), 0.01);
    }

    void aSmallEmissiveSurfaceIsFound()
    {
        Scene scene;
        addBox(scene, {-1, -1, 300}, {1, 1, 302}, matte(0.0, 1e6));
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero()), 1e6 * pi * squareFormFactor(1.0 / 300.0), 0.01);
    }

    void aLampCloseToAWallBouncesHalfItsLight()
    {
        // The spot on the ceiling is a small Lambertian source of half the flux.
        Scene scene{.transport = {.hasBounce = true}};
        addBox(scene, {-1e4, -1e4, 1000}, {1e4, 1e4, 1010}, matte(0.8));
        addLamp(scene, {0, 0, 990}, 100.0);
        const double direct = 100.0 / square(9.9);
        QCOMPARE_NEAR(luxAt(scene, Vec3::Zero()) - direct, 0.8 * 200.0 / square(10.0), 0.04);
    }

    void metersOnSurfacesReadAsThoseJustOffThem()
    {
        for (const Vec3& shift : {Vec3(Vec3::Zero()), Vec3(1e6 / 3.0, -2e6 / 3.0, 1e4 / 3.0)}) {
            Scene scene{.transport = {.hasBounce = true}};
            addRoom(scene, {400, 400, 300}, 0.5);
            addLamp(scene, {150, 200, 200}, 100.0);
            for (Actor& actor : scene.actors) {
                actor.transform.location += shift;
            }
            for (const auto& [point, normal] : {Probe{{300, 200, 0}, Vec3::UnitZ()},
                                                {{300, 200, 0}, -Vec3::UnitX()},
                                                {{400, 100, 120}, Vec3::UnitZ()},
                                                {{0, 0, 0}, Vec3::UnitZ()}}) {
                const Vec3 inside = point + (Vec3(200, 200, 150) - point).cwiseSign() * 0.2;
                QCOMPARE_NEAR(luxAt(scene, point + shift, normal), luxAt(scene, inside + shift, normal),
                              0.015);
            }
        }
    }

    void aSealedRoomStaysDarkBesideABrightOne()
    {
        Scene scene{.transport = {.hasBounce = true}};
        addRoom(scene, {800, 400, 300}, 0.7);
        addBox(scene, {399, 0, 0}, {401, 400, 300}, matte(0.7));
        addLamp(scene, {380, 200, 200}, 1e5);
        const LuxMap map = valueOf(
            solveGrid(lightFieldOf(scene), levelGrid({0, 0}, {800, 400}, {}, 40, 20), {.effort = 0.1}));
        for (int row = 0; row < 20; ++row) {
            QVERIFY(map.at(19, row) > 1000.0);
            QCOMPARE(map.at(20, row), 0.0);
        }
    }

    void threadsChangeNothing()
    {
        const LightField field = lightFieldOf(busyRoom());
        const Grid grid = levelGrid({0, 0}, {600, 400}, {}, 48, 32);
        QVERIFY(valueOf(solveGrid(field, grid, {.threads = 1, .effort = 0.1})).lux ==
                valueOf(solveGrid(field, grid, {.threads = 2, .effort = 0.1})).lux);
        const std::array probes{Probe{{50, 50, 0}}, Probe{{500, 200, 80}}, Probe{{400, 390, 10}}};
        QVERIFY(solveProbes(field, probes, 1) == solveProbes(field, probes, 2));
    }

    void eachLightsShareIsWhatItGivesAlone()
    {
        const Scene scene = busyRoom();
        const LightField field = lightFieldOf(scene);
        const std::array probes{Probe{{400, 200, 0}}};
        const Contributions lux = valueOf(solveContributions(field, probes));
        QCOMPARE_NEAR(lux.totals()[0], solveProbes(field, probes)[0], 1e-9);
        QCOMPARE_NEAR(lux.totals()[0], illuminance(field, probes[0].point, probes[0].normal).value(), 1e-4);
        for (std::size_t index = 0; index < field.emitters.size(); ++index) {
            LightField alone = field;
            alone.emitters = {field.emitters[index]};
            const double expected = valueOf(solveContributions(alone, probes)).fromEmitters(0, 0);
            QVERIFY(std::abs(lux.fromEmitters(0, static_cast<Eigen::Index>(index)) - expected) <
                    0.01 * lux.totals()[0]);
        }
    }

    void aSurfaceLooksAsBrightAsItsLuxAndAlbedoSay()
    {
        const Scene scene = busyRoom();
        const LightField field = lightFieldOf(scene);
        const Ray down{{300, 200, 190}, -Vec3::UnitZ()};
        const SurfaceHit hit = valueOf(firstHit(field, down));
        QCOMPARE(hit.actor, scene.actors[1].id);
        QCOMPARE_NEAR(hit.distance.value(), 100.0, 1e-5);
        double nits = 0.0;
        for (int pass = 0; pass < 16; ++pass) {
            for (const Sight& sight : valueOf(lookAlong(field, std::vector(1024, down), pass))) {
                nits += luminanceOf(sight.luminance) / (16.0 * 1024.0);
            }
        }
        QCOMPARE_NEAR(nits, 2.0 + 0.3 / pi * luxAt(scene, {300, 200, 90}), 0.01);

        const Sight sky =
            valueOf(lookAlong(field, std::array{Ray{{300, 200, 150}, Vec3(10, 0, 1).normalized()}})).front();
        QVERIFY(!sky.hit);
        QCOMPARE_NEAR(luminanceOf(sky.luminance), 100.0, 1e-6);
    }

    void aLargeMeshUsedTwiceIsHitWhereItIsPlaced()
    {
        Scene scene;
        const Shape sphere{.staticMesh = "/Engine/BasicShapes/Sphere.Sphere"};
        addBox(scene, {-50, -50, 100}, {50, 50, 200}, sphere);
        const ActorId flat = addBox(scene, {400, -100, 100}, {600, 100, 150}, sphere);
        addLamp(scene, {500, 0, 400}, 100.0);
        const SurfaceHit hit = valueOf(firstHit(lightFieldOf(scene), {{560, 1, 0}, Vec3::UnitZ()}));
        QCOMPARE(hit.actor, flat);
        QCOMPARE_NEAR(hit.distance.value(), 105.0, 0.005);
        QVERIFY(hit.normal.dot(Vec3(0.6 / 100.0, 0.0, -0.8 / 25.0).normalized()) > 0.998);
        QCOMPARE(luxAt(scene, {500, 0, 0}), 0.0);
    }

    void movingALightSolvesOnlyThatLight()
    {
        Scene scene = sceneAt(dataPath("scenes/hall-with-boxes.t3d"));
        const Grid grid = levelGrid({0, 0}, {4000, 4000}, {}, 70, 50);
        LiveField live;
        LiveMap map;
        live.update(std::make_shared<Scene>(scene));
        QVERIFY(map.update(live.field(), grid));
        const SceneGeometry* geometry = live.field()->geometry.get();
        for (std::size_t move = 0; move < 20; ++move) {
            scene.actors[move % 3].transform.location += Vec3(130, 170, -5);
            live.update(std::make_shared<Scene>(scene));
            std::stop_source stop;
            stop.request_stop();
            QVERIFY(!map.update(live.field(), grid, {.stop = stop.get_token()}));
            QVERIFY(map.update(live.field(), grid));
            QCOMPARE(map.solvedCount(), 2U);
        }
        const LightField fresh = lightFieldOf(scene);
        QCOMPARE(fresh.geometry.get(), geometry);
        const LuxMap expected = valueOf(solveGrid(fresh, grid));
        for (std::size_t cell = 0; cell < grid.cellCount(); ++cell) {
            QCOMPARE_NEAR(map.direct().lux[cell], expected.lux[cell], 1e-9);
        }

        scene.actors.back().transform.location.z() += 50.0;
        live.update(std::make_shared<Scene>(scene));
        QVERIFY(map.update(live.field(), grid));
        QVERIFY(map.direct().lux == valueOf(solveGrid(lightFieldOf(scene), grid)).lux);
    }

    void aTargetsFileHasOneMoreColumn()
    {
        const std::vector<ProbeRow> rows = valueOf(readProbeRows("1 2 3 >=50\n\n4,5,6,2,0,0,7\n", "lux"));
        QCOMPARE(rows.at(0).value, ">=50");
        QVERIFY(rows.at(1).line == 3 && rows.at(1).value == "7" && rows.at(1).probe.normal == Vec3::UnitX());
        QCOMPARE(valueOf(readProbeRows("Lux;x;y;z;name\n9;1;2;3;desk", "lux")).at(0).value, "9");
        QVERIFY_CONTAINS(errorOf(readProbeRows("1 2 3 0 0 1", "lux")), "x y z nx ny nz lux");
        QVERIFY_CONTAINS(errorOf(readProbeRows("x y z\n1 2 3", "lux")), "no column called lux");
    }

    void aReadingSaysWhatItIncludes()
    {
        Scene scene = halfCovered();
        const auto coverage = [&scene] { return joined({coverageOf(lightFieldOf(scene))}); };
        QVERIFY_CONTAINS(coverage(), "with shadows, no bounce");
        scene.transport.hasBounce = true;
        QVERIFY_CONTAINS(coverage(), "only approximates Lumen");
        scene.transport = {.hasShadows = false};
        scene.add({.body = Shape{.staticMesh = "/Game/Props/SM_Chair.SM_Chair"}});
        QVERIFY_CONTAINS(coverage(), "1 of 2 meshes, 1 of 1 lights. Direct light only: no shadows");
    }
};

const Entry entry("transport_test", runCases<TransportTest>);

} // namespace luxbench::test::transport_test

#include "transport_test.moc"
