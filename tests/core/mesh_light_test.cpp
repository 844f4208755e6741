#include "core/assets/stock_meshes.h"
#include "core/base/maths.h"
#include "core/metering/picture.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <numeric>

namespace luxbench::test::mesh_light_test {

namespace {

/// A table, and a rail 3 cm thick along each axis.
Scene furnished(const Light& lamp)
{
    Scene scene;
    addBox(scene, {-400, -400, -20}, {400, 400, -1});
    addBox(scene, {20, 10, 70}, {90, 60, 75});
    addBox(scene, {-200, -41, 40}, {200, -38, 43});
    addBox(scene, {-61, -200, 40}, {-58, 200, 43});
    addLamp(scene, {3, 7, 250}, 100.0, lamp);
    return scene;
}

LuxMap mapOf(const Scene& scene, double effort = 1.0)
{
    return valueOf(solveGrid(lightFieldOf(scene), levelGrid({-160, -160}, {160, 160}, {}, 128, 128),
                             {.effort = effort}));
}

/// Over the mean of `right`.
double rmsBetween(const LuxMap& map, const LuxMap& right)
{
    const double squares = std::inner_product(map.lux.begin(), map.lux.end(), right.lux.begin(), 0.0,
                                              std::plus(), [](double a, double b) { return square(a - b); });
    return std::sqrt(squares / static_cast<double>(map.lux.size())) / statisticsOf(right.lux).mean.value();
}

} // namespace

/// The short cuts for meshes, against the same shapes as boxes, which take none.
class MeshLightTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFineGridLosesNoThinShadow()
    {
        const Scene scene = furnished({});
        const LuxMap right = mapOf(scene);
        QVERIFY(std::ranges::count(right.lux, 0.0) > 1000);
        QVERIFY(rmsBetween(mapOf(withBoxesAsMeshes(scene)), right) < 1e-4);
    }

    void sharedRaysGiveTheSameSoftShadow()
    {
        const Scene scene = furnished({.sourceRadius = Centimetres(10.0)});
        const LuxMap right = mapOf(scene, 8.0);
        const LuxMap map = mapOf(withBoxesAsMeshes(scene));
        QCOMPARE_NEAR(statisticsOf(map.lux).mean.value(), statisticsOf(right.lux).mean.value(), 0.005);
        QVERIFY(rmsBetween(map, right) < 0.05);
    }

    void theMeteredAverageDoesNotDependOnThePasses()
    {
        const LightField field = lightFieldOf(withBoxesAsMeshes(
            furnished({.sourceRadius = Centimetres(5.0), .sourceLength = Centimetres(150.0)})));
        const View view{{-150, 0, 200}, {Degrees(-60.0)}, Degrees(70.0), 1.5};
        const auto logAverageAfter = [&](int passes) {
            const Picture picture = valueOf(takePicture(field, view, 192, 128, passes));
            double sum = 0.0;
            for (const LinearPixel& pixel : picture.luminance.pixels) {
                sum += std::log(luminanceOfPixel(pixel).value() + 0.02);
            }
            return std::exp(sum / static_cast<double>(picture.luminance.pixels.size()));
        };
        QCOMPARE_NEAR(logAverageAfter(16), logAverageAfter(1), 0.02);
    }

    void aColouredFloorColoursThePictureAndTheBounce()
    {
        Scene scene;
        const Material red{
            .isTwoSided = true, .colourSource = ColourSource::Graph, .baseColour = {0.8F, 0.2F, 0.0F}};
        const Shared<Mesh> cube = findStockMesh("/Engine/BasicShapes/Cube.Cube")->mesh;
        addBox(scene, {-500, -500, -10}, {500, 500, 0},
               {.staticMesh = {}, .model = Shared(Model{.parts = {{cube, red}}})});
        addLamp(scene, {0, 0, 100}, 100.0, {.kind = LightKind::Spot});
        const Rgb floor =
            valueOf(lookAlong(lightFieldOf(scene), std::array{Ray{{0, 0, 50}, -Vec3::UnitZ()}}))[0].luminance;
        QVERIFY(floor.isApprox(Rgb(0.8, 0.2, 0.0) * 100.0 / pi, 1e-3));

        // The spot points down, so the ceiling has only what the floor sends up.
        addBox(scene, {-500, -500, 150}, {500, 500, 160}, matte(0.05));
        scene.transport.hasBounce = true;
        Rgb ceiling = Rgb::Zero();
        for (const Sight& sight :
             valueOf(lookAlong(lightFieldOf(scene), std::vector(256, Ray{{10, 0, 50}, Vec3::UnitZ()})))) {
            ceiling += sight.luminance;
        }
        QCOMPARE_NEAR(ceiling.x() / ceiling.y(), 4.0, 0.05);
        QCOMPARE(ceiling.z(), 0.0);
    }
};

const Entry entry("mesh_light_test", runCases<MeshLightTest>);

} // namespace luxbench::test::mesh_light_test

#include "mesh_light_test.moc"
