#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/engine/exposure.h"
#include "core/exposure/exposure_stack.h"
#include "core/formats/ini/engine_ini.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/scene/lighting.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QDir>
#include <QRegularExpression>

namespace luxbench::test::real_files_test {

namespace {

std::string t3dPath(const QString& name)
{
    return sharedPath("real/t3d/" + name.toStdString());
}

QString textAt(const std::string& path)
{
    return QString::fromStdString(valueOf(decodeText(valueOf(readFile(path)))));
}

} // namespace

/// Files that the editor wrote.
class RealFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void everyFileReadsWithAllItsLights()
    {
        const QRegularExpression declaration(
            "Begin Object Class=(/Script/Engine\\.)?(Point|Spot|Rect|Directional|Sky)LightComponent ");
        const QStringList names = QDir(QString::fromStdString(t3dPath(""))).entryList({"*.t3d"});
        QVERIFY(names.size() >= 20);
        for (const QString& name : names) {
            const Result<SceneFile> file = loadScene(t3dPath(name), {});
            if (name.contains("truncated")) {
                QVERIFY_CONTAINS(errorOf(file), name + ":9: the text is cut off");
                continue;
            }
            const Scene scene = valueOf(file).scene;
            QCOMPARE(std::ranges::count_if(scene.actors,
                                           [](const Actor& actor) { return actor.light() != nullptr; }),
                     textAt(t3dPath(name)).count(declaration));
            QVERIFY2(!joined(file->notes).contains("not T3D"), qPrintable(name));
            QVERIFY2(!scene.actors.empty() || !file->notes.empty(), qPrintable(name));
            QVERIFY2(valueOf(readProject(writeProject(scene))) == scene, qPrintable(name));
            for (const Actor& actor : scene.actors) {
                QVERIFY2(!name.contains("_bp_") || !isBrightnessKnown(actor), qPrintable(name));
            }
        }
    }

    void everyLineOfAPlainActorSurvivesExport()
    {
        for (const char* name : {"ue58_nocturne_spotlights.t3d", "ue57_slf_postprocessvolume.t3d"}) {
            const QString output = QString::fromStdString(writeT3d(sceneAt(t3dPath(name))).text);
            const QRegularExpression assignment(
                "^ +(?!Begin|Brush=|Settings=)([\\w()]+=.*?)\\r?$|[(,](\\w+=[\\w.-]+)(?=[,)])",
                QRegularExpression::MultilineOption);
            int count = 0;
            for (const QRegularExpressionMatch& match : assignment.globalMatch(textAt(t3dPath(name)))) {
                const QString kept = match.captured(1) + match.captured(2);
                QVERIFY2(output.contains(kept), qPrintable(kept));
                ++count;
            }
            QVERIFY(count > 40);
            QVERIFY(!output.contains("ExportPath"));
        }
    }

    void aSpotInACppActorIsPlacedByItsRoot()
    {
        const Actor spot = sceneAt(t3dPath("ue58_nocturne_cpp_spotlight.t3d")).actors.at(0);
        QVERIFY(spot.transform.location.isApprox(Vec3(-1135, -252, 256)));
        QCOMPARE_NEAR(spot.transform.rotation.pitch.value(), -6.0, 1e-9);
        QCOMPARE(spot.light()->intensity, 1522132.0);
        QVERIFY((spot.light()->colour == Srgb8{115, 16, 255}));
        QVERIFY(spot.unknown.any());
    }

    void aCineCameraHasTheFieldOfViewThatTheEditorWrote()
    {
        const Scene scene = sceneAt(t3dPath("ue57_slf_cinecamera.t3d"));
        const Actor& camera = scene.actors.at(0);
        QCOMPARE_NEAR(horizontalFieldOfView(*camera.camera()).value(), 78.578812, 1e-6);
        QCOMPARE(camera.camera()->aperture, 1.2);
        QCOMPARE(camera.transform.location, Vec3(36.817144, 0.0, 234.148288));
        QCOMPARE(camera.transform.rotation.yaw.value(), -180.0);
        QCOMPARE(camera.origin->level, "/Game/SoulslikeFramework/Maps/L_Demo_Showcase");
        QVERIFY_CONTAINS(QString::fromStdString(writeT3d(scene).text), "LensSettings=(MinFStop=-0.100000)\n");
    }

    void theEnginesCubesAreShapesAndOtherMeshesAreListed()
    {
        const Scene cubes = sceneAt(t3dPath("ue58_boar_cubes.t3d"));
        QCOMPARE(cubes.actors.size(), 2U);
        QVERIFY(!cubes.actors[1].shape()->castsShadow);
        QCOMPARE(cubes.actors[1].transform.scale, Vec3(3.1, 6.8, 0.01));
        const SceneFile walls = valueOf(loadScene(t3dPath("ue57_slf_volumes_meshes.t3d"), {}));
        QVERIFY(walls.scene.actors.empty());
        QVERIFY_CONTAINS(joined(walls.notes), "without their Unreal project: 2 × SM_Splitter_Wall.");
    }

    void postProcessSettingsApply()
    {
        const ExposureSettings component =
            exposureAt(sceneAt(t3dPath("ue58_nocturne_postprocesscomponent.t3d")), Vec3::Zero()).settings;
        QCOMPARE(component.method(), MeteringMode::Manual);
        QCOMPARE(component.bias().value(), -1.25);
        QVERIFY(!component.appliesPhysicalCamera());
        QCOMPARE(
            whitePointRange(
                exposureAt(sceneAt(t3dPath("ue57_slf_postprocessvolume.t3d")), Vec3::Zero()).settings, {})
                .least.value(),
            0.5);

        const std::string settings =
            "Settings=" + textAt(t3dPath("ue58_nocturne_settings_value.txt")).toStdString();
        const ExposureOverrides overrides =
            sceneOf(actorText("PostProcessVolume", "", settings)).scene.actors.at(0).volume()->overrides;
        QCOMPARE(overrides[ExposureField::Bias], -0.15);
        QCOMPARE(overrides[ExposureField::SpeedUp], 3.0);
    }

    void everyIniGivesItsListedSettings()
    {
        const QStringList rows = textAt(sharedPath("real/ini/SOURCES.tsv")).trimmed().split('\n').mid(1);
        QVERIFY(rows.size() >= 13);
        for (const QString& row : rows) {
            Messages notes;
            const std::string text =
                textAt(sharedPath("real/ini/" + row.section('\t', 0, 0).toStdString())).toStdString();
            const ProjectSettings project = valueOf(readEngineIni(text, newestEngine(), notes));
            QVERIFY2(project.hasExtendedRange == row.contains("LuminanceRange=True"), qPrintable(row));
            QVERIFY2(project.hasAutoExposure != row.contains("AutoExposure=False"), qPrintable(row));
        }
    }
};

const Entry entry("real_files_test", runCases<RealFilesTest>);

} // namespace luxbench::test::real_files_test

#include "real_files_test.moc"
