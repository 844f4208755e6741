#include "core/advice/readouts/intensity_readout.h"
#include "core/advice/readouts/light_notes.h"
#include "core/base/maths.h"
#include "core/engine/exposure.h"
#include "core/exposure/exposure_stack.h"
#include "core/scene/edits/edits.h"
#include "core/scene/history.h"
#include "core/solver/light_field.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <set>

namespace luxbench::test::scene_test {
using enum ExposureField;

namespace {

double floorLux(const Scene& scene, const Vec3& normal = Vec3::UnitZ())
{
    return illuminance(lightFieldOf(scene), Vec3::Zero(), normal).value();
}

double whitePointAt(const Scene& scene, const Vec3& point)
{
    return whitePointRange(exposureAt(scene, point).settings, scene.project).most.value();
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPropertyIsDeclaredWhole()
    {
        QVERIFY(properties().size() <= mostProperties);
        std::set<std::string_view> keys;
        for (const Property& property : properties()) {
            QVERIFY2(keys.insert(property.key).second && !property.help.isEmpty() && !property.label.empty(),
                     std::string(property.key).c_str());
            QCOMPARE(property.engineName.empty(), property.home == Home::NotInEngine);
        }
    }

    void editsFollowTheDetailsPanel()
    {
        Actor spot = classDefaultActor(ActorKind::SpotLight, newestEngine());
        const Light& light = *spot.light();
        const auto edit = [&spot](std::string_view key, const Value& value) {
            return editProperty(spot, propertyFor(key), value, newestEngine());
        };
        QVERIFY(edit("intensity_units", static_cast<int>(IntensityUnit::Ev)));
        QCOMPARE(light.intensity, 3.0);
        QVERIFY_CONTAINS(errorOf(edit("intensity_units", static_cast<int>(IntensityUnit::Nits))),
                         "needs a source with a size");
        QCOMPARE(light.unit, IntensityUnit::Ev);

        QVERIFY(edit("intensity", 3000.0));
        QVERIFY_CONTAINS(errorOf(edit("intensity_units", static_cast<int>(IntensityUnit::Unitless))),
                         "too large");
        QVERIFY(edit("intensity", 3.0));

        QVERIFY(edit("inner_cone_angle", 60.0));
        QCOMPARE(light.outerCone.value(), 60.0);
        QVERIFY(edit("outer_cone_angle", 20.0));
        QCOMPARE(light.innerCone.value(), 20.0);

        QVERIFY(edit("use_inverse_squared_falloff", false));
        QCOMPARE(light.unit, IntensityUnit::Unitless);
        QCOMPARE(light.intensity, 3.0);
        QVERIFY(edit("intensity", -5.0));
        QCOMPARE(light.intensity, 0.0);
    }

    void aNewLightStartsAsTheEditorsOrLikeItsNeighbour()
    {
        Scene scene{.project = {.defaultUnit = IntensityUnit::Lumens}};
        Light& first = *scene.find(placeActor(scene, ActorKind::PointLight, Vec3::Zero()))->light();
        QCOMPARE_NEAR(first.intensity, 100.53, 1e-4);
        first.intensity = 800.0;
        const Actor& second = *scene.find(placeActor(scene, ActorKind::PointLight, Vec3::Zero()));
        QCOMPARE_NEAR(second.light()->intensity, 800.0, 1e-9);
        QCOMPARE(second.label, "PointLight2");
    }

    void aDragIsOneStepOfUndo()
    {
        History history;
        Scene scene;
        const ActorId id = placeActor(scene, ActorKind::PointLight, Vec3::Zero());
        QVERIFY(history.record(scene, "add"));
        history.select({id});
        QVERIFY(!history.record(scene, "nothing"));
        for (const double x : {1.0, 2.0, 3.0}) {
            scene.find(id)->transform.location.x() = x;
            history.record(scene, "move", 7);
        }
        scene.remove({id});
        history.record(scene, "delete");
        QVERIFY(history.current().selection.empty());
        history.undo();
        QCOMPARE(history.current().selection, ActorIds{id});
        QCOMPARE(history.current().scene->find(id)->transform.location.x(), 3.0);
        history.undo();
        QCOMPARE(history.current().scene->find(id)->transform.location.x(), 0.0);
        QCOMPARE(*history.redoLabel(), "move");
        history.record(scene, "other");
        QCOMPARE(history.redoLabel(), nullptr);
    }

    void theReadoutNamesTheTraps()
    {
        const auto readout = [](const std::string& className, const std::string& lines) {
            IntensityReadout parts =
                readoutOf(sceneOf(actorText(className, lines)).scene.actors.at(0), {}, nullptr);
            return QString(joined({parts.equivalents}) + joined(parts.emission) + joined(parts.traps))
                .replace(QChar::Nbsp, ' ');
        };
        const QString point = readout("PointLight", "IntensityUnits=Candelas\nIntensity=8");
        QVERIFY_CONTAINS(point, "= 101 lm  = 5,000 Unitless  = EV 3");
        QVERIFY_CONTAINS(point, "Unitless 0.0128 cd");
        QVERIFY_CONTAINS(point, "start at 5000 Unitless");
        QVERIFY_CONTAINS(readout("SpotLight", "IntensityUnits=Lumens\nIntensity=900"), "Really emits 300 lm");
        QVERIFY_CONTAINS(readout("RectLight", "IntensityUnits=Candelas\nIntensity=10"), "20 cd on axis");
    }

    void aDarkOrOddLightSaysWhy()
    {
        const auto tagOf = [](const std::string& className, const std::string& lines,
                              std::string_view version = "5.8") {
            const std::vector<LightNote> notes =
                notesOn(sceneOf(actorText(className, lines)).scene.actors.at(0), engine(version));
            return notes.empty() ? std::string() : notes.front().tag.english();
        };
        QCOMPARE(tagOf("PointLight", ""), "");
        QCOMPARE(tagOf("PointLight", "IntensityUnits=EV\nIntensity=0"), "");
        QCOMPARE(tagOf("PointLight", "IntensityUnits=EV"), "EV too high");
        QCOMPARE(tagOf("PointLight", "bVisible=False"), "switched off");
        QCOMPARE(tagOf("PointLight", "Intensity=-4"), "Intensity is 0");
        QCOMPARE(tagOf("PointLight", "IntensityUnits=Nits"), "no source size");
        QCOMPARE(tagOf("PointLight", "LightColor=(B=0,G=0,R=0)"), "black");
        QCOMPARE(tagOf("RectLight", "IntensityUnits=Nits", "5.5"), "no such unit");
        QCOMPARE(tagOf("RectLight", "IntensityUnits=EV\nIntensity=3", "5.5"), "EV fault");
        QCOMPARE(tagOf("RectLight", "IntensityUnits=EV\nIntensity=3", "5.6"), "");
        QCOMPARE(tagOf("RectLight", "IntensityUnits=EV\nIntensity=3\nbLightRequiresBrokenEVMath=True", "5.6"),
                 "EV fault");
        QCOMPARE(tagOf("SpotLight", "InnerConeAngle=50"), "inner over outer");
        QCOMPARE(tagOf("SpotLight", "IESTexture=\"/Game/A.A\"\nbUseIESBrightness=True"), "unknown");
    }

    void tintDimsAndKelvinDoesNot()
    {
        const auto lux = [](const std::string& lines) {
            return floorLux(
                sceneOf(
                    actorText("PointLight", "RelativeLocation=(Z=100)\nAttenuationRadius=1000000\n" + lines))
                    .scene);
        };
        QCOMPARE_NEAR(lux("bUseTemperature=True\nTemperature=2700"), 8.0, 2e-4);
        QCOMPARE_NEAR(lux("LightColor=(B=0,G=0,R=255,A=255)"), 8.0 * 0.2126, 2e-4);
        QCOMPARE_NEAR(lux("LightColor=(B=0,G=0,R=255,A=255)\nbUseTemperature=True\nTemperature=2700"),
                      8.0 * 0.2126 * 1.9337, 2e-4);
    }

    void theAtmosphereDimsTheSunByVersion()
    {
        const auto share = [](const std::string& lines, bool hasAir, std::string_view version) {
            const std::string sun =
                actorText("DirectionalLight", "Intensity=100000\nRelativeRotation=(Pitch=-45)\n" + lines);
            return floorLux(sceneOf(sun + (hasAir ? actorText("SkyAtmosphere", "") : ""), projectIn(version))
                                .scene) /
                   (1e5 * std::sin(pi / 4.0));
        };
        QCOMPARE_NEAR(share("", false, "5.8"), 1.0, 1e-9);
        QCOMPARE_NEAR(share("", true, "5.8"), 0.7993, 1e-4);
        QCOMPARE_NEAR(share("bAtmosphereSunLight=False", true, "5.8"), 1.0, 1e-9);
        QCOMPARE_NEAR(share("", true, "4.27"), 1.0, 1e-9);
        QCOMPARE_NEAR(share("bUsedAsAtmosphereSunLight=True", true, "4.27"),
                      0.2126 * 0.96887 + 0.7152 * 0.93283 + 0.0722 * 0.87359, 1e-4);
    }

    void aCapturedSkyCountsOnlyOnceItHasALuminance()
    {
        Scene scene = sceneOf(actorText("SkyLight", "Intensity=2")).scene;
        QCOMPARE(floorLux(scene), 0.0);
        QVERIFY_CONTAINS(joined({coverageOf(lightFieldOf(scene))}), "0 of 1 lights");
        scene.actors[0].light()->assumedSkyLuminance = Nits(1000.0);
        QCOMPARE_NEAR(floorLux(scene), 2000.0 * pi, 1e-9);
        QCOMPARE_NEAR(floorLux(scene, Vec3::UnitX()), 1000.0 * pi, 1e-9);
        QCOMPARE(floorLux(scene, -Vec3::UnitZ()), 0.0);
    }

    void fourVolumesBlend()
    {
        const Scene scene = sceneAt(dataPath("four-volumes.t3d"), projectIn("5.6"));
        for (const auto& [x, whitePoint, bias] : {std::tuple(0.0, 2048.0, 1.0),
                                                  {1500.0, 362.04, 0.5},
                                                  {2000.0, 64.0, 0.0},
                                                  {5000.0, 960.0, 1.0}}) {
            QCOMPARE_NEAR(whitePointAt(scene, {x, 0, 150}), whitePoint, 1e-5);
            QCOMPARE(exposureAt(scene, {x, 0, 150}).settings.bias().value(), bias);
        }
        QCOMPARE(scene.find(exposureAt(scene, {0, 0, 150}).sources[MinBrightness].volume)->label, "Grade");
    }

    void theDistanceToABrushIsToItsNearestPoint()
    {
        const Brush brush = transformed(
            cubeBrush(), {.location = {1000, 0, 0}, .rotation = {.yaw = Degrees(90.0)}, .scale = {-3, 1, 1}});
        QCOMPARE(distanceTo(brush, {1000, 290, 0}).value(), 0.0);
        QCOMPARE_NEAR(distanceTo(brush, {1150, 0, 0}).value(), 50.0, 1e-9);
        QCOMPARE_NEAR(distanceTo(brush, {1130, 340, 0}).value(), 50.0, 1e-9);
    }

    void tiesGoByLoadOrderAndLaterBySize()
    {
        const auto winner = [](std::string_view version) {
            Scene scene{.project = projectIn(version)};
            for (const double scale : {1.0, 5.0, 0.0}) {
                Actor& actor = *scene.find(placeActor(scene, ActorKind::PostProcessVolume, Vec3::Zero()));
                actor.transform.scale *= scale;
                actor.volume()->isUnbound = scale == 0.0;
                actor.volume()->overrides[Bias] = scale;
            }
            return exposureAt(scene, Vec3::Zero()).settings.bias().value();
        };
        QCOMPARE(winner("5.6"), 5.0);
        QCOMPARE(winner("5.7"), 1.0);
    }

    void aProjectWithoutAutoExposureLocksTheWhitePoint()
    {
        QCOMPARE_NEAR(
            whitePointAt({.project = {.hasExtendedRange = false, .hasAutoExposure = false}}, Vec3::Zero()),
            1.0, 1e-9);
        QCOMPARE_NEAR(whitePointAt({.project = {.hasAutoExposure = false}}, Vec3::Zero()), 1.0 / 1.2, 1e-9);
    }

    void settingExposureTakesEffectAndSparesOtherRooms()
    {
        Scene scene = sceneAt(dataPath("four-volumes.t3d"));
        ExposureOverrides wanted;
        wanted[MinBrightness] = wanted[MaxBrightness] = 8.0;
        // The last volume outdoors has half weight, so no value in it could give 8.
        setExposureAt(scene, {0, 0, 150}, wanted);
        QCOMPARE(whitePointAt(scene, {0, 0, 150}), 256.0);
        QCOMPARE(whitePointAt(scene, {2000, 0, 150}), 64.0);
        setExposureAt(scene, {2000, 0, 150}, wanted);
        QCOMPARE(whitePointAt(scene, {2000, 0, 150}), 256.0);
        QCOMPARE(scene.actors.size(), 5U);
    }
};

const Entry entry("scene_test", runCases<SceneTest>);

} // namespace luxbench::test::scene_test

#include "scene_test.moc"
