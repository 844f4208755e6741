// Each SIMD kernel against the plain formula, on every instruction set that this processor has.
#include "core/base/maths.h"
#include "core/solver/direct/unshadowed.h"
#include "core/solver/gather/light_picker.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <hwy/targets.h>

#include <random>

namespace luxbench::test::kernels_test {

namespace {

class Chance {
public:
    double between(double least, double most) { return std::lerp(least, most, std::ldexp(engine_(), -32)); }
    bool isHeads() { return between(0.0, 1.0) < 0.5; }
    Centimetres lengthOrNone(double most) { return Centimetres(isHeads() ? between(0.0, most) : 0.0); }
    Vec3 point(double reach)
    {
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }
    Rotator rotation()
    {
        return {Degrees(between(-90, 90)), Degrees(between(-180, 180)), Degrees(between(-180, 180))};
    }
    Probe probe(double reach) { return {point(reach), point(1.0).normalized()}; }

    /// Uneven in both its angles, and dark near the poles.
    LightProfile profile()
    {
        LightProfile table{.verticalDegrees = {5, 7.5, 20, 45, 90, 140},
                           .horizontalDegrees = {0, 30, 180, 200, 360}};
        for (std::size_t index = 0; index < 30; ++index) {
            table.candelas.push_back(index < 24 ? between(0.0, 900.0) : table.candelas[index - 24]);
        }
        table.peakCandelas = std::ranges::max(table.candelas);
        return table;
    }

    Emitter emitter(std::size_t kindCount)
    {
        const double outer = between(1.0, 88.0);
        const Light light{.kind = static_cast<LightKind>(engine_() % kindCount),
                          .intensity = 100.0,
                          .unit = IntensityUnit::Candelas,
                          .attenuationRadius = Centimetres(std::pow(10.0, between(2.5, 6.0))),
                          .sourceRadius = lengthOrNone(40.0),
                          .sourceLength = lengthOrNone(200.0),
                          .usesInverseSquare = between(0.0, 1.0) < 0.8,
                          .falloffExponent = between(0.5, 12.0),
                          .innerCone = Degrees(outer * between(0.0, 0.9)),
                          .outerCone = Degrees(outer),
                          .sourceWidth = Centimetres(std::pow(10.0, between(0.0, 2.5))),
                          .sourceHeight = Centimetres(std::pow(10.0, between(0.0, 2.5))),
                          .barnDoorAngle = Degrees(isHeads() ? 88.0 : between(0.0, 80.0)),
                          .isLowerHemisphereBlack = isHeads(),
                          .assumedSkyLuminance = Nits(50.0),
                          .profile = between(0.0, 1.0) < 0.3 ? Shared(profile()) : Shared<LightProfile>()};
        return makeEmitter(light, {point(300.0), rotation()}, newestEngine());
    }

private:
    std::mt19937 engine_{1}; // NOLINT(bugprone-random-generator-seed): the same cases in every run.
};

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<qint64>("target");
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            QTest::newRow(hwy::TargetName(target)) << qint64{target};
        }
    }

    void init()
    {
        QFETCH_GLOBAL(qint64, target);
        hwy::SetSupportedTargetsForTest(target);
        hwy::GetChosenTarget().DeInit();
    }

    void everyLightMatchesThePlainFormula()
    {
        Chance chance;
        double worst = 0.0;
        for (int round = 0; round < 1500; ++round) {
            LightField field{{chance.emitter(5)}};
            Emitter& emitter = field.emitters.front();
            const Vec3 farFromOrigin = chance.point(1e6);
            std::vector<Probe> probes(37);
            for (Probe& probe : probes) {
                probe = chance.probe(600.0);
                if (round % 2 == 0) {
                    // Level receivers have kernels of their own.
                    probe = {{probe.point.x(), probe.point.y(), -100.0}, Vec3::UnitZ()};
                }
                probe.point += farFromOrigin;
            }
            emitter.position += farFromOrigin;
            const std::vector<double> lux = solveProbes(field, probes, 1);
            for (std::size_t index = 0; index < probes.size(); ++index) {
                const auto& [point, normal] = probes[index];
                const double plain = illuminance(emitter, point, normal).value();
                // Where a formula falls to 0, a float's error is small only beside the light's full lux.
                const double full = isLocal(emitter.kind) && !emitter.falloffExponent
                                        ? emitter.strength * 1e4 / (point - emitter.position).squaredNorm()
                                        : emitter.strength;
                worst = maxKeepingNan(worst, std::abs(lux[index] - plain) / full);
            }
        }
        qInfo("at worst %.2g of the light's full lux", worst);
        QVERIFY(worst < 5e-4);
    }

    void cullingDropsNoLight()
    {
        Chance chance;
        int culledCount = 0;
        for (int round = 0; round < 5000; ++round) {
            const Emitter emitter = chance.emitter(3);
            const Vec3 centre = chance.point(800.0);
            const Vec3 half = chance.point(100.0).cwiseAbs();
            if (canReach(emitter, {centre - half, centre + half})) {
                continue;
            }
            ++culledCount;
            for (int corner = 0; corner < 16; ++corner) {
                const Vec3 point = centre + half.cwiseProduct(chance.point(2.0).cwiseMin(1.0).cwiseMax(-1.0));
                QCOMPARE(illuminance(emitter, point, (emitter.position - point).normalized()).value(), 0.0);
            }
        }
        QVERIFY(culledCount > 1000);
    }

    void boxesShadeAsTheirTrianglesDo()
    {
        Chance chance;
        int shadedCount = 0;
        int differingCount = 0;
        for (int round = 0; round < 16; ++round) {
            Scene scene;
            addLamp(scene, chance.point(300.0), 100.0,
                    {.kind = chance.isHeads() ? LightKind::Point : LightKind::Directional, .sourceAngle = {}},
                    chance.between(-90, -10));
            for (int box = 0; box < 12; ++box) {
                scene.add({.transform = {chance.point(400.0), chance.rotation(), chance.point(3.0)},
                           .body = Shape()});
            }
            Grid grid = levelGrid({-500, -500}, {500, 500}, Centimetres(-350.0), 50, 50);
            grid.normal = Vec3(round % 2 * 0.01, 0.0, 1.0).normalized();
            const LuxMap boxes = valueOf(solveGrid(lightFieldOf(scene), grid));
            const LightField meshes = lightFieldOf(withBoxesAsMeshes(scene));
            const LuxMap triangles = valueOf(solveGrid(meshes, grid));
            const Emitter& light = meshes.emitters.front();
            for (int cell = 0; cell < 2500; ++cell) {
                // One ray of Embree's, with no culling before it.
                const int row = cell / 50;
                const Vec3 start = grid.pointAt(cell % 50, row) + Vec3(0, 0, 0.01);
                const Vec3 travel =
                    isLocal(light.kind) ? Vec3(light.position - start) : Vec3(-1e5 * light.axes.col(0));
                const bool isShaded =
                    meshes.geometry->tracer().isBlocked(start, travel.normalized(), 1, 0.0, travel.norm());
                shadedCount += isShaded ? 1 : 0;
                differingCount += isShaded != (boxes.at(cell % 50, row) == 0.0) ? 1 : 0;
                differingCount += isShaded != (triangles.at(cell % 50, row) == 0.0) ? 1 : 0;
            }
        }
        QVERIFY(shadedCount > 4000);
        QVERIFY2(differingCount < 10, qPrintable(QString::number(differingCount)));
    }

    void pickedLightsAverageToTheirSum()
    {
        Chance chance;
        std::vector<Emitter> emitters(150);
        std::ranges::generate(emitters, [&chance] { return chance.emitter(3); });
        const LightPicker picker(emitters);
        for (int round = 0; round < 3; ++round) {
            const auto [point, normal] = chance.probe(400.0);
            constexpr int picks = 20'000;
            double mean = 0.0;
            for (int index = 0; index < picks; ++index) {
                const Pick pick = valueOf(picker.pick(point, normal, (index + 0.5) / picks));
                mean += illuminance(emitters[pick.emitter], point, normal).value() / pick.chance / picks;
            }
            QCOMPARE_NEAR(mean, illuminance(LightField{emitters}, point, normal).value(), 0.005);
        }
    }
};

const Entry entry("kernels_test", runCases<KernelsTest>);

} // namespace luxbench::test::kernels_test

#include "kernels_test.moc"
