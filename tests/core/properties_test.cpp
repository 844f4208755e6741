#include "core/base/maths.h"
#include "core/engine/falloff.h"
#include "core/engine/units.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/scene/edits/edits.h"
#include "core/solver/beam.h"
#include "core/solver/solve.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

namespace luxbench::test::properties_test {

namespace {

int below(std::size_t count)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, static_cast<int>(count)));
}

double between(double least, double most)
{
    return std::lerp(least, most, below(1'000'001) / 1e6);
}

Vec3 anyPoint(double reach)
{
    return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
}

Rotator anyRotation()
{
    return {Degrees(between(-180, 180)), Degrees(between(-180, 180)), Degrees(between(-180, 180))};
}

const EngineVersion& anyEngine()
{
    return engineVersions()[static_cast<std::size_t>(below(engineVersions().size()))];
}

Light anyLocalLight()
{
    const double outer = between(8.0, 88.0);
    return {.kind = static_cast<LightKind>(below(3)),
            .intensity = std::pow(10.0, between(-2.0, 6.0)),
            .unit = IntensityUnit::Candelas,
            .attenuationRadius = Centimetres(1e9),
            .sourceRadius = Centimetres(between(0.5, 20.0)),
            .sourceLength = Centimetres(between(0.0, 100.0)),
            .innerCone = Degrees(outer * between(0.0, 0.9)),
            .outerCone = Degrees(outer),
            .sourceWidth = Centimetres(between(10.0, 150.0)),
            .sourceHeight = Centimetres(between(10.0, 150.0)),
            .barnDoorAngle = Degrees(below(2) == 0 ? 88.0 : between(10.0, 80.0))};
}

/// Lights, atmospheres and volumes.
constexpr std::size_t lightingKinds = static_cast<std::size_t>(ActorKind::PostProcessVolume) + 1;

Scene anyScene(std::size_t kindCount = actorClasses().size())
{
    Scene scene{.project = {.engine = &anyEngine()}};
    for (int count = 1 + below(5); count > 0; --count) {
        Actor& actor =
            *scene.find(placeActor(scene, static_cast<ActorKind>(below(kindCount)), anyPoint(500.0)));
        actor.transform.rotation = anyRotation();
        for (const Property& property : properties()) {
            const bool isNumber = property.type == ValueType::Number && property.home != Home::NotInEngine;
            if (isNumber && property.belongsTo(actor.kind()) && below(2) == 0) {
                property.set(actor, between(std::max(property.range.least, 0.1),
                                            std::min(property.range.most, 2000.0)));
            }
        }
    }
    return scene;
}

/// The flux through a far sphere, summed ring by ring around the light's axis.
double integratedFlux(const Emitter& emitter)
{
    constexpr int rings = 720;
    constexpr int sectors = 24;
    constexpr double radiusMetres = 200.0;
    double flux = 0.0;
    for (int ring = 0; ring < rings; ++ring) {
        const double polar = pi * (ring + 0.5) / rings;
        for (int sector = 0; sector < sectors; ++sector) {
            const double turn = 2.0 * pi * (sector + 0.5) / sectors;
            const Vec3 out = emitter.axes * Vec3(std::cos(polar), std::sin(polar) * std::cos(turn),
                                                 std::sin(polar) * std::sin(turn));
            flux += illuminance(emitter, emitter.position + out * radiusMetres * 100.0, -out).value() *
                    std::sin(polar);
        }
    }
    return flux * square(radiusMetres) * (pi / rings) * (2.0 * pi / sectors);
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("RC_PARAMS", "seed=1 max_success=150 noshrink=1"); }

    void unitsRoundTrip()
    {
        QVERIFY(rc::check([] {
            const EngineVersion& version = anyEngine();
            const Light original = anyLocalLight();
            Light light = original;
            for (int hop = 0; hop < 6; ++hop) {
                const auto unit = static_cast<IntensityUnit>(below(intensityUnits.size()));
                const Result<Light> next = convertedTo(light, unit, version);
                RC_ASSERT(next.has_value() == hasUnit(version, unit));
                light = next.value_or(light);
            }
            RC_ASSERT(isNear(valueOf(convertedTo(light, IntensityUnit::Candelas, version)).intensity,
                             original.intensity, 1e-9));
            RC_ASSERT(isNear(valueOf(candelasOf(scaledBy(light, 3.0, version), version)).value(),
                             3.0 * original.intensity, 1e-9));
        }));
    }

    void emittedFluxIsTheIntegralOverTheSphere()
    {
        QVERIFY(rc::check([] {
            const Emitter emitter =
                makeEmitter(anyLocalLight(), {anyPoint(500.0), anyRotation()}, anyEngine());
            // The engine's fit makes a rect's far field 1.3% low.
            const bool isRect = emitter.kind == LightKind::Rect;
            RC_ASSERT(isNear(integratedFlux(emitter),
                             valueOf(emittedFlux(emitter)).value() * (isRect ? 0.987 : 1.0),
                             isRect ? 0.01 : 0.005));
        }));
    }

    void twiceAsFarIsAQuarterAsBright()
    {
        QVERIFY(rc::check([] {
            const Emitter emitter =
                makeEmitter(anyLocalLight(), {anyPoint(500.0), anyRotation()}, anyEngine());
            const Centimetres distance(between(5000.0, 50000.0));
            RC_ASSERT(onAxis(emitter, distance) > Lux());
            RC_ASSERT(isNear(onAxis(emitter, distance * 2.0) / onAxis(emitter, distance), 0.25, 1e-3));
        }));
    }

    void aRadiusLosesNoMoreThanPromisedAndNoLess()
    {
        QVERIFY(rc::check([] {
            const double candelas = between(1.0, 1e4);
            const double loss = between(0.01, 10.0);
            const double radius = radiusLosingAtMost(Lux(loss), Candelas(candelas)).value();
            double worst = 0.0;
            for (int step = 1; step < 1500; ++step) {
                const double distance = radius * step / 1000.0;
                const double window = square(std::max(1.0 - std::pow(distance / radius, 4.0), 0.0));
                worst = maxKeepingNan(worst, candelas / square(distance / 100.0) * (1.0 - window));
            }
            RC_ASSERT(isNear(worst, loss, 1e-4));
        }));
    }

    void axesFollowTheEnginesFormulaAndInvert()
    {
        QVERIFY(rc::check([] {
            const Rotator turn = anyRotation();
            const Vec3 angles(toRadians(turn.pitch), toRadians(turn.yaw), toRadians(turn.roll));
            const Vec3 s = angles.array().sin();
            const Vec3 c = angles.array().cos();
            const Matrix3 axes = axesOf(turn);
            RC_ASSERT(axes.col(0).isApprox(Vec3(c[0] * c[1], c[0] * s[1], s[0])));
            RC_ASSERT(axes.col(1).isApprox(
                Vec3(s[2] * s[0] * c[1] - c[2] * s[1], s[2] * s[0] * s[1] + c[2] * c[1], -s[2] * c[0])));
            RC_ASSERT(axesOf(rotatorOf(axes)).isApprox(axes, 1e-9));
        }));
    }

    void theTiledGridEqualsThePlainSumOnAnyThreads()
    {
        QVERIFY(rc::check([] {
            const LightField field = lightFieldOf(anyScene(lightingKinds));
            const Grid grid = levelGrid({-1500, -1500}, {1500, 1500}, Centimetres(between(-300, 300)),
                                        1 + below(40), 1 + below(40));
            const LuxMap map = valueOf(solveGrid(field, grid));
            RC_ASSERT(map.lux == valueOf(solveGrid(field, grid, {.threads = 1})).lux);
            const double brightest = statisticsOf(map.lux).most.value();
            for (int row = 0; row < grid.rows; ++row) {
                for (int column = 0; column < grid.columns; ++column) {
                    // The grid's kernels work in floats.
                    const double plain = illuminance(field, grid.pointAt(column, row), grid.normal).value();
                    RC_ASSERT(std::abs(map.at(column, row) - plain) <=
                              1e-3 * plain + 1e-5 * brightest + 1e-9);
                }
            }
        }));
    }

    void aProjectFileKeepsEverything()
    {
        QVERIFY(rc::check([] {
            const Scene scene = anyScene();
            RC_ASSERT(valueOf(readProject(writeProject(scene))) == scene);
        }));
    }

    void t3dKeepsTheLight()
    {
        QVERIFY(rc::check([] {
            const Scene scene = anyScene(lightingKinds);
            const Scene pasted = sceneOf(writeT3d(scene).text, scene.project).scene;
            const Vec3 point = anyPoint(600.0);
            RC_ASSERT(pasted.actors.size() == scene.actors.size());
            const double lux = illuminance(lightFieldOf(scene), point, Vec3::UnitZ()).value();
            RC_ASSERT(std::abs(illuminance(lightFieldOf(pasted), point, Vec3::UnitZ()).value() - lux) <=
                      1e-3 * lux + 1e-6);
        }));
    }

    void aDamagedFileIsReadOrRefusedWithItsLine()
    {
        QVERIFY(rc::check([] {
            const Scene scene = anyScene();
            std::string text = below(2) == 0 ? writeT3d(scene).text : writeProject(scene);
            constexpr std::string_view trouble = "\"'(){}[]=,|/\\\n e-9\xFF";
            for (int count = 1 + below(4); count > 0; --count) {
                text[static_cast<std::size_t>(below(text.size()))] =
                    trouble[static_cast<std::size_t>(below(trouble.size()))];
            }
            const Result<SceneFile> read = readScene(text, "damaged", {});
            const bool isHandled =
                read ? readScene(writeT3d(read->scene).text, "again", {}).has_value() : read.error().line > 0;
            RC_LOG() << text;
            RC_ASSERT(isHandled);
        }));
    }
};

const Entry entry("properties_test", runCases<PropertiesTest>);

} // namespace luxbench::test::properties_test

#include "properties_test.moc"
