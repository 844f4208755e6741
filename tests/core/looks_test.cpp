#include "core/base/files.h"
#include "core/base/maths.h"
#include "core/engine/white_balance.h"
#include "core/exposure/exposure_stack.h"
#include "core/exposure/grey_card.h"
#include "core/formats/assets/curve_asset.h"
#include "core/formats/assets/texture.h"
#include "core/formats/luxbench/project_file.h"
#include "core/metering/picture.h"
#include "core/project/open_scene.h"
#include "core/scene/kept_settings.h"
#include "core/scene/properties/property.h"
#include "core/scene/properties/value_text.h"
#include "core/scene/unevaluated.h"
#include "tests/core/transport_scenes.h"
#include "tests/support/entry.h"
#include "tests/support/package_builder.h"

#include <QDirIterator>

namespace luxbench::test::looks_test {

namespace {

Package realPackage(const std::string& name)
{
    return valueOf(Package::read(valueOf(readFile(sharedPath("real/assets/" + name)))));
}

ObjectIndex ofClass(const Package& package, const std::string& className)
{
    const std::vector<ObjectIndex> all = package.ownObjects();
    return *std::ranges::find(all, className,
                              [&package](ObjectIndex index) { return package.classNameOf(index); });
}

/// They change neither lux nor exposure, and at most the fine grain of a picture. A * stands for any end.
bool isHarmless(const QString& name)
{
    static const QStringList names =
        QString(
            "AttachParent AssetUserData BodyInstance ComponentTags CreationMethod DetailMode *Guid *GUID MapBuildDataId "
            "PreviewShadowMapChannel UCSSerializationIndex bIsEditorOnly bNetAddressable bVisualizeComponent "
            "CastRaytracedShadow DistanceFieldShadowDistance DynamicShadow* ShadowResolutionScale SoftSourceRadius bCastDeepShadow bCastVolumetricShadow "
            "bUseRayTracedDistanceFieldShadows ForwardShadingPriority VolumetricScatteringIntensity TraceSampleCountScale "
            "CloudAmbientOcclusionExtent CloudShadowExtent bCastShadowsOnClouds DisabledBrightness LightFunctionFadeDistance LightFunctionScale "
            "bConstrainAspectRatio CurrentFocusDistance CurrentHorizontalFOV FocusSettings AspectRatio FieldOfView "
            "AutoExposureBiasBackup ChromaticAberrationStartOffset SceneFringeIntensity DepthOfField* FilmGrain* Grain* MotionBlur* "
            "ReflectionMethod ScreenSpaceReflection*")
            .split(' ');
    return std::ranges::any_of(names, [&name](const QString& pattern) { return QDir::match(pattern, name); });
}

bool isAccountedFor(const std::string& key)
{
    const std::string name = key.substr(0, key.find('('));
    return name == "SceneColorTint" || name == "PostProcessSettings" || whatItAffects(name) ||
           isHarmless(QString::fromStdString(name)) ||
           std::ranges::any_of(properties(), [&name](const Property& row) {
               return row.engineName == name || row.within == name;
           });
}

} // namespace

/// What else changes the exposure or the picture, and what is only named.
class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCompensationCurveAddsItsStopsAtTheMeteredLevel()
    {
        Scene scene;
        Volume volume{.isUnbound = true, .brush = Shared(cubeBrush())};
        volume.overrides[ExposureField::Bias] = 0.5;
        volume.biasCurve =
            Shared(Curve{"Night", {{.time = 0.0, .value = -2.0}, {.time = 8.0, .value = 0.0}}});
        scene.add({.body = volume});
        QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
        // A card under 16 pi lx meters as EV100 4.
        const CardReading card =
            readCard(Lux(16.0 * pi), exposureAt(scene, Vec3::Zero()).settings, scene.project);
        QCOMPARE_NEAR(card.overMiddleGrey.value(), 0.5 - 1.0, 1e-6);
    }

    void aCubicSpanIsABezier()
    {
        const Curve curve{"",
                          {{Curve::Mode::Cubic, 0.0, 0.0, 0.0, 0.0},
                           {Curve::Mode::Constant, 2.0, 8.0, 12.0, 0.0},
                           {.time = 3.0, .value = 1.0}}};
        QCOMPARE_NEAR(curve.at(1.5), 3.375, 1e-9);
        QCOMPARE(curve.at(2.9), 8.0);
        QCOMPARE(curve.at(99.0), 1.0);
    }

    void whiteBalanceMakesItsLightGreyAndTintMultiplies()
    {
        Scene scene;
        const ActorId lamp =
            addLamp(scene, {0, 0, 200}, 100.0, {.usesTemperature = true, .temperature = Kelvin(2700.0)});
        balanceFor(scene, *scene.find(lamp));
        QVERIFY(!(*scene.actors.back().overrides())[ExposureField::MinBrightness]);
        const Vec3 shown = colourBalanceOf(exposureAt(scene, Vec3::Zero()).settings) *
                           blackBodyColour(Kelvin(2700.0)).matrix();
        QVERIFY(shown.isApprox(blackBodyColour(Kelvin(6500.0)).matrix(), 1e-6));
        const Scene tinted =
            sceneOf(
                "Begin Actor Class=/Script/Engine.PostProcessVolume Name=V\nbUnbound=True\nBlendWeight=0.5\n"
                "Settings=(bOverride_SceneColorTint=True,SceneColorTint=(R=0.5,G=1,B=0,A=1))\nEnd Actor\n")
                .scene;
        QVERIFY((colourBalanceOf(exposureAt(tinted, Vec3::Zero()).settings) * Vec3::Ones())
                    .isApprox(Vec3(0.75, 1.0, 0.5)));
    }

    void maxDrawDistanceFadesALightInViewsOnly()
    {
        Scene scene;
        addBox(scene, {-500, -500, -10}, {500, 500, 0}, matte(0.5));
        addLamp(scene, {0, 0, 100}, 100.0,
                {.maxDrawDistance = Centimetres(1000.0), .maxDistanceFadeRange = Centimetres(400.0)});
        const LightField field = lightFieldOf(scene);
        const auto nitsFrom = [&field](double height) {
            const View down{{0, 0, height}, {Degrees(-90.0)}, Degrees(0.01), 1.0};
            return luminanceOfPixel(valueOf(takePicture(field, down, 1, 1, 1)).luminance.pixels[0]).value();
        };
        QCOMPARE_NEAR(nitsFrom(500.0), 50.0 / pi, 1e-3);
        QCOMPARE_NEAR(nitsFrom(1000.0), 12.5 / pi, 1e-3);
        QCOMPARE(nitsFrom(1200.0), 0.0);
    }

    void aReleasedProjectGetsTheLinesThatItOnlyKept()
    {
        Scene scene =
            sceneOf(actorText("PointLight", "Intensity=100\nDiffuseScalf=0.25", "bHidden=True")).scene;
        scene.actors[0].light()->isHiddenInGame = false;
        scene.actors[0].origin = {};
        const QString old = QString::fromStdString(writeProject(scene))
                                .replace("Scalf", "Scale")
                                .replace("\"version\": 3", "\"version\": 2");
        const Light light = *valueOf(readProject(old.toStdString())).actors.at(0).light();
        QCOMPARE(light.diffuseScale, 0.25);
        QVERIFY(light.isHiddenInGame);
    }

    void aProjectsShadingProfilesAndSequenceAreNamed()
    {
        const MadeUpProject project;
        project.write(
            "Config/DefaultEngine.ini",
            "[/Script/Engine.RendererSettings]\nr.ForwardShading=True\n[Other]\nTargetedHardwareClass=Mobile\n");
        project.write("Config/DefaultDeviceProfiles.ini",
                      "[Switch DeviceProfile]\n+CVars=r.EyeAdaptationQuality=0\n");
        PackageBuilder map("/Game/Maps/Hall");
        const int level = map.addLevel();
        map.addLamp(level, "Lamp", map.word("Mobility", "EComponentMobility::Static"));
        map.add("SceneComponent", map.addActor("/Script/LevelSequence.LevelSequenceActor", level, "Intro"),
                "Root");
        project.write(map, ".umap");
        const Scene scene = valueOf(openScene(project.file(), {})).scene;
        QVERIFY_CONTAINS(
            joined({coverageOf(lightFieldOf(scene))}),
            "not evaluated: LevelSequenceActor, Mobility=Static, TargetedHardwareClass=Mobile, r.ForwardShading");
        QCOMPARE(unevaluatedIn(scene).back().name, "DefaultDeviceProfiles.ini");
    }

    void realCubemapsAndCurvesAreRead()
    {
        SKIP_WITHOUT_SHARED_FILES();
        for (const auto& [name, topHalf] : {std::pair("cubes/ue414_longlat_bgre.uasset", 0.05816),
                                            {"cubes/ue418_longlat_bgre.uasset", 0.02864}}) {
            const Package package = realPackage(name);
            const LinearImage picture =
                valueOf(readCubemap(package, ofClass(package, "TextureCube"))).picture();
            double sum = 0.0;
            for (const auto& [red, green, blue] :
                 std::span(picture.pixels).first(picture.pixels.size() / 2)) {
                sum += (red + green + blue) / 3.0;
            }
            QCOMPARE_NEAR(2.0 * sum / static_cast<double>(picture.pixels.size()), topHalf, 0.02);
        }
        const Package faces = realPackage("cubes/ue418_six_faces.uasset");
        QVERIFY_CONTAINS(errorOf(readCubemap(faces, ofClass(faces, "TextureCube"))), "six faces");
        const Package lean = realPackage("curves/CF_Als_LeanAmount_Air.uasset");
        const Curve curve = valueOf(readCurve(lean, ofClass(lean, "CurveFloat")));
        QCOMPARE(curve.keys.size(), 5U);
        QCOMPARE_NEAR(curve.at(-2800.0), -0.503306, 1e-5);
        QCOMPARE_NEAR(curve.at(-500.0), 0.469445, 1e-5);
    }

    void everyPropertyInTheRealFilesIsEvaluatedNamedOrHarmless()
    {
        SKIP_WITHOUT_SHARED_FILES();
        QSet<QString> strays;
        int seen = 0;
        for (QDirIterator files(LUXBENCH_SHARED_DIR "/real", {"*.t3d", "*.umap"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();) {
            const Scene scene =
                openScene(files.next().toStdString(), {.usesBackdrop = true}).value_or(OpenedScene()).scene;
            for (const Actor& actor : scene.actors) {
                ObjectNode kept = keptSettingsOf(actor);
                const ObjectNode* component =
                    actor.unmodelled && actor.shape() == nullptr && actor.volume() == nullptr
                        ? actor.unmodelled->child(classOf(actor.kind()).componentName)
                        : nullptr;
                if (component != nullptr) {
                    kept.lines.insert(kept.lines.end(), component->lines.begin(), component->lines.end());
                }
                for (const ObjectLine& line : kept.lines) {
                    ++seen;
                    if (!isAccountedFor(line.key)) {
                        strays << QString::fromStdString(line.key);
                    }
                }
            }
        }
        QVERIFY(seen > 50);
        QVERIFY2(strays.isEmpty(), qPrintable(strays.values().join(' ')));
    }
};

const Entry entry("looks_test", runCases<LooksTest>);

} // namespace luxbench::test::looks_test

#include "looks_test.moc"
