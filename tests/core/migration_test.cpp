#include "core/engine/exposure.h"
#include "core/engine/units.h"
#include "core/exposure/exposure_stack.h"
#include "core/formats/python/python_script.h"
#include "core/migration/compare.h"
#include "core/migration/exposure_shift.h"
#include "core/migration/migration.h"
#include "core/scene/edits/edits.h"
#include "core/scene/lighting.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <random>

namespace luxbench::test::migration_test {
using enum ExposureField;

namespace {

Light& addLight(Scene& scene, Light light)
{
    Actor& actor = *scene.find(placeActor(scene, static_cast<ActorKind>(light.kind), {0, 0, 300}));
    return *actor.light() = std::move(light);
}

Volume& addVolume(Scene& scene, std::initializer_list<std::pair<ExposureField, double>> fields)
{
    Volume& volume = *scene.find(placeActor(scene, ActorKind::PostProcessVolume, Vec3::Zero()))->volume();
    for (const auto& [field, value] : fields) {
        volume.overrides[field] = value;
    }
    return volume;
}

Scene legacyScene()
{
    return {.project = {.hasExtendedRange = false}};
}

Scene unitlessLevel()
{
    Scene scene;
    addLight(scene, {.intensity = 5000.0});
    addLight(scene, {.intensity = 1700.0});
    addLight(scene, {.kind = LightKind::Spot, .intensity = 150000.0, .outerCone = Degrees(52.0)});
    addLight(scene, {.kind = LightKind::Rect, .intensity = 20000.0});
    addLight(scene, {.intensity = 8.0, .usesInverseSquare = false});
    return scene;
}

double luxAt(const Scene& scene, const Vec3& point)
{
    double lux = 0.0;
    for (const Actor& actor : scene.actors) {
        if (const std::optional<Emitter> emitter = emitterOf(actor, scene.project, scene.atmosphere())) {
            lux += illuminance(*emitter, point, Vec3::UnitZ()).value();
        }
    }
    return lux;
}

/// What a grey card under this lux gives the tone curve.
double greyCardLevel(const Scene& scene, const Vec3& point, double lux)
{
    const ExposureSettings settings = exposureAt(scene, point).settings;
    const Nits card = matteLuminance(Lux(lux), middleGrey);
    return card.value() *
           exposureScale(adaptedWhitePoint(whitePointRange(settings, scene.project), card), settings.bias());
}

double settingAt(const Scene& scene, ExposureField field)
{
    return exposureAt(scene, Vec3::Zero()).settings[field];
}

const Change& rowOf(const std::vector<Change>& changes, std::string_view subject, std::string_view key)
{
    for (const Change& change : changes) {
        if (change.subject == subject && change.key == key) {
            return change;
        }
    }
    throw std::runtime_error("no row for " + std::string(subject) + " " + std::string(key));
}

double stopsIn(const std::vector<Change>& changes, std::string_view subject, std::string_view key)
{
    return valueOf(rowOf(changes, subject, key).stops).value();
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aUnitlessLevelConverts()
    {
        const Scene scene = unitlessLevel();
        const Migration candelas = valueOf(migrateToUnit(scene, IntensityUnit::Candelas));
        const Migration lumens = valueOf(migrateToUnit(scene, IntensityUnit::Lumens));
        const std::array<std::pair<double, double>, 5> expected{
            {{8, 100.53}, {2.72, 34.18}, {240, 579.57}, {32, 100.53}, {8, 8}}};
        for (std::size_t index = 0; index < expected.size(); ++index) {
            QCOMPARE_NEAR(candelas.scene.actors[index].light()->intensity, expected.at(index).first, 1e-4);
            QCOMPARE_NEAR(lumens.scene.actors[index].light()->intensity, expected.at(index).second, 1e-4);
        }
        QCOMPARE(candelas.changes.size(), 4U);
        QCOMPARE(candelas.changes[0].before.text.english(), "5000 Unitless");
        QCOMPARE(candelas.changes[0].after.text.english(), "8 cd");
        QVERIFY(largestOf(lumens.changes) == nullptr);
        QVERIFY_CONTAINS(joined(lumens.notes), "PointLight3 – Unchanged: with inverse-square falloff off");
        QVERIFY_CONTAINS(errorOf(migrateToUnit({.project = projectIn("5.5")}, IntensityUnit::Nits)),
                         "5.5 has no Nits");
    }

    void anIesLightChangesItsScale()
    {
        Scene scene;
        addLight(scene, {.iesTexture = "/Game/Lamp.Lamp", .usesIesIntensity = true});
        const Migration migration = valueOf(migrateToUnit(scene, IntensityUnit::Candelas));
        QCOMPARE_NEAR(migration.scene.actors[0].light()->iesBrightnessScale, 1.0 / 625.0, 1e-12);
        QVERIFY(largestOf(migration.changes) == nullptr);
        const Migration physical = valueOf(makePhysical(migration.scene, 8.0));
        QCOMPARE_NEAR(physical.scene.actors[0].light()->iesBrightnessScale, 8.0 / 625.0, 1e-12);
        QCOMPARE_NEAR(valueOf(largestOf(physical.changes)->stops).value(), 3.0, 1e-12);
    }

    void probesDoNotMoveInAnyUnitOrEngine()
    {
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): a test must repeat.
        const auto between = [&random](double least, double most) {
            return std::uniform_real_distribution(least, most)(random);
        };
        for (const char* from : {"5.3", "5.6", "5.8"}) {
            Scene scene{.project = projectIn(from)};
            for (int index = 0; index < 200; ++index) {
                addLight(scene, {.kind = static_cast<LightKind>(index % 3),
                                 .intensity = between(1, 9),
                                 .unit = static_cast<IntensityUnit>(index % 5),
                                 .sourceRadius = Centimetres(index % 2 * 4),
                                 .outerCone = Degrees(index % 4 == 0 ? 90 : between(5, 80)),
                                 .keepsRectEvFault = index % 7 == 0});
            }
            const double lux = luxAt(scene, Vec3::Zero());
            for (const UnitNames& names : intensityUnits) {
                if (hasUnit(scene.engine(), names.unit)) {
                    QCOMPARE_NEAR(luxAt(valueOf(migrateToUnit(scene, names.unit)).scene, Vec3::Zero()), lux,
                                  1e-9);
                }
            }
            for (const char* to : {"4.27", "5.5", "5.7"}) {
                const Scene moved = migrateToEngine(scene, engine(to)).scene;
                QCOMPARE_NEAR(luxAt(moved, Vec3::Zero()), lux, 1e-9);
                QVERIFY(std::ranges::all_of(moved.actors, [&](const Actor& actor) {
                    return hasUnit(engine(to), actor.light()->unit);
                }));
            }
        }
    }

    void limitsBecomeEv100()
    {
        const std::array<std::array<double, 5>, 3> rows{
            {{0.03, 8, -5.059, 3, 5.09}, {1, 1, 0, 0, 1}, {0.5, 2, -1, 1, 1.5}}};
        for (const auto& [least, most, leastEv, mostEv, flipped] : rows) {
            Scene scene = legacyScene();
            addVolume(scene, {{MinBrightness, least}, {MaxBrightness, most}});
            const Migration migration = valueOf(migrateToExtendedRange(scene));
            QVERIFY(std::abs(settingAt(migration.scene, MinBrightness) - leastEv) < 0.001);
            QCOMPARE(settingAt(migration.scene, MaxBrightness), mostEv);
            QCOMPARE(migration.scene.actors.size(), 1U);
            QVERIFY(largestOf(migration.changes) == nullptr);
            QVERIFY_CONTAINS(joined(migration.notes), "ExtendDefaultLuminanceRange=True");
            QVERIFY_CONTAINS(joined(migration.notes), QString("would move a limit by %1 stops").arg(flipped));
        }
        Scene scene = legacyScene();
        scene.project.lensAttenuation = 0.65;
        scene.find(placeActor(scene, ActorKind::CineCamera, Vec3::Zero()))
            ->camera()
            ->overrides[MaxBrightness] = 1.0;
        QCOMPARE_NEAR(
            valueOf(
                valueOf(migrateToExtendedRange(scene)).scene.actors[0].camera()->overrides[MaxBrightness]),
            -0.263, 1e-3);
        addVolume(scene, {{MinBrightness, -2}, {MaxBrightness, -2}});
        QVERIFY_CONTAINS(errorOf(migrateToExtendedRange(scene)),
                         "Exposure (-2): this brightness limit is not a luminance");
    }

    void untickedDefaultsArePinned()
    {
        Scene scene = legacyScene();
        addVolume(scene, {{MaxBrightness, 2}}).isUnbound = false;
        const Migration pinned = valueOf(migrateToExtendedRange(scene));
        const ExposureSettings outside = exposureAt(pinned.scene, {5000, 0, 0}).settings;
        QCOMPARE_NEAR(outside[MinBrightness], -5.059, 1e-4);
        QCOMPARE(outside[MaxBrightness], 3.0);
        QCOMPARE(settingAt(pinned.scene, MaxBrightness), 1.0);
        // Across the blend radius 8 and 2 blend to 5 at half weight, and their EV100s to 4.
        QCOMPARE_NEAR(stopsIn(pinned.changes, "Exposure", "exposure"), 0.33, 0.03);
        QCOMPARE(valueOf(largestOf(valueOf(migrateToExtendedRange(scene, false)).changes)->stops).value(),
                 -17.0);

        scene = legacyScene();
        scene.project.hasAutoExposure = false;
        QCOMPARE(settingAt(valueOf(migrateToExtendedRange(scene)).scene, MaxBrightness), 0.0);
    }

    void partialWeightsGetAnHonestFigure()
    {
        Scene scene = legacyScene();
        addVolume(scene, {{MinBrightness, 1}, {MaxBrightness, 1}});
        addVolume(scene, {{MinBrightness, 8}, {MaxBrightness, 8}}).blendWeight = Fraction(0.5);
        const Migration migration = valueOf(migrateToExtendedRange(scene));
        const Change& row = rowOf(migration.changes, "Level", "exposure");
        QCOMPARE(std::get<double>(row.before.value), 4.5);
        QCOMPARE_NEAR(std::get<double>(row.after.value), 2.83, 1e-3);
        QVERIFY_CONTAINS(migration.summary.english().c_str(), "by up to +0.67 stops");
    }

    void theSunKeepsItsLuxOnTheGround()
    {
        Scene scene{.project = projectIn("4.27")};
        placeActor(scene, ActorKind::SkyAtmosphere, Vec3::Zero());
        addLight(scene, {.kind = LightKind::Directional, .intensity = 100000.0, .colour = {255, 255, 255}});
        scene.actors[1].transform.rotation.pitch = Degrees(-90.0);
        const Migration migration = migrateToEngine(scene, engine("5.6"));
        QCOMPARE_NEAR(migration.scene.actors[1].light()->intensity, 100000.0 / 0.85255, 1e-4);
        QVERIFY_CONTAINS(joined(migration.notes), "would change by -0.23 stops");
        QVERIFY_CONTAINS(joined(migration.notes), "Rec. 709");
    }

    void theScriptSetsAFlagWhoseDefaultChanges()
    {
        Scene scene{.project = projectIn("4.27")};
        Actor sun = classDefaultActor(ActorKind::DirectionalLight, scene.engine());
        sun.origin = Shared(Origin{"", "Sun", sun.label, "", sun.transform, sun.body, {}, {}});
        scene.add(sun);
        const Scene moved = migrateToEngine(scene, engine("5.0")).scene;
        QVERIFY_CONTAINS(writePython(moved, moved.ids()).text.c_str(), "\"atmosphere_sun_light\": False");
    }

    void aChangedTieOrderIsNamedAndMeasured()
    {
        Scene scene{.project = projectIn("5.6")};
        addVolume(scene, {{Bias, 0}}).isUnbound = false;
        addVolume(scene, {{Bias, 2}}).isUnbound = false;
        scene.actors[1].transform.scale *= 10.0;
        const Migration migration = migrateToEngine(scene, engine("5.7"));
        QCOMPARE(stopsIn(migration.changes, "Exposure", "exposure"), -2.0);
        QVERIFY_CONTAINS(joined(migration.notes), "Exposure, Exposure2 – They tie");
        QVERIFY(!joined(migrateToEngine(scene, engine("5.5")).notes).contains("tie"));
    }

    void makingPhysicalKeepsThePicture()
    {
        Scene scene = unitlessLevel();
        addLight(scene, {.kind = LightKind::Directional, .intensity = 3.0});
        addLight(scene, {.kind = LightKind::Sky, .intensity = 1.0, .assumedSkyLuminance = Nits(1.0)});
        const auto manual = static_cast<double>(MeteringMode::Manual);
        std::vector<Scene> scenes(5, scene);
        addVolume(scenes[0], {{MinBrightness, 1}, {MaxBrightness, 1}});
        addVolume(scenes[1], {{Method, manual}});
        addVolume(scenes[2], {{Method, manual}, {ApplyPhysicalCamera, 0}});
        scenes[3].project.hasExtendedRange = false;
        scenes[4].project.hasAutoExposure = false;
        QCOMPARE_NEAR(unitlessAsLumensFactor(), 49.74, 1e-4);
        for (const Scene& before : scenes) {
            const Migration migration = valueOf(makePhysical(before, unitlessAsLumensFactor()));
            const double lux = luxAt(migration.scene, Vec3::Zero());
            QCOMPARE_NEAR(lux / luxAt(before, Vec3::Zero()), 49.74, 1e-4);
            QCOMPARE_NEAR(greyCardLevel(migration.scene, Vec3::Zero(), lux),
                          greyCardLevel(before, Vec3::Zero(), luxAt(before, Vec3::Zero())), 1e-9);
            QCOMPARE(std::ranges::count(migration.changes, "exposure", &Change::key), 0);
            QCOMPARE_NEAR(migration.scene.actors[0].light()->intensity, 5000.0, 1e-9);
            QCOMPARE(migration.scene.actors[0].light()->unit, IntensityUnit::Lumens);
            QVERIFY_CONTAINS(joined(migration.notes), "Emissive materials");
        }
        QCOMPARE_NEAR(
            settingAt(valueOf(makePhysical(scenes[0], unitlessAsLumensFactor())).scene, MinBrightness),
            1.0 + 5.636, 1e-4);
        QVERIFY_CONTAINS(errorOf(makePhysical(scene, 0.0)), "factor");
    }

    void aSkyThatCapturesTheSunIsNotScaledTwice()
    {
        Scene scene;
        addLight(scene, {.kind = LightKind::Sky, .intensity = 1.0, .capturesInRealTime = true});
        placeActor(scene, ActorKind::SkyAtmosphere, Vec3::Zero());
        QCOMPARE(valueOf(makePhysical(scene, 100.0)).scene.actors[0].light()->intensity, 1.0);
    }

    void scenesAreComparedInStops()
    {
        Scene before = unitlessLevel();
        addVolume(before, {{MinBrightness, 10}, {MaxBrightness, 10}});
        QVERIFY(compareScenes(before, before).changes.empty());

        // Another order and other ids, as in a second export of the level.
        Scene after;
        for (const std::size_t index : {5U, 3U, 2U, 1U, 0U}) {
            after.add(before.actors[index]);
        }
        after.actors[0].volume()->overrides[MinBrightness] =
            after.actors[0].volume()->overrides[MaxBrightness] = 8.0;
        *after.actors[4].light() = {.intensity = 32.0, .unit = IntensityUnit::Candelas};
        after.actors[3].light()->colour = {188, 188, 188};
        const SceneDifference difference = compareScenes(before, after);
        QCOMPARE(stopsIn(difference.changes, "PointLight", "intensity"), 2.0);
        QCOMPARE_NEAR(stopsIn(difference.changes, "PointLight2", "light_color"), -1.0, 0.01);
        QCOMPARE(stopsIn(difference.changes, "Level", "exposure"), 2.0);
        QCOMPARE(rowOf(difference.changes, "PointLight3", "actor").field.english(), "Removed");
        QCOMPARE(
            difference.summary.english(),
            "Lights: 2 changed, 0 added, 1 removed. The most is +2 stops (PointLight). Exposure moves the picture by up to +2 stops (Level).");
    }
};

const Entry entry("migration_test", runCases<MigrationTest>);

} // namespace luxbench::test::migration_test

#include "migration_test.moc"
