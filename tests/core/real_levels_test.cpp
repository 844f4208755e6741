#include "core/advice/readouts/light_notes.h"
#include "core/base/files.h"
#include "core/exposure/exposure_stack.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/t3d/t3d.h"
#include "core/project/open_scene.h"
#include "core/scene/geometry/surfaces.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace luxbench::test::real_levels_test {

namespace {

OpenedScene realLevel(const std::string& name)
{
    return valueOf(openScene(sharedPath("real/" + name), {}));
}

/// Against another reader's figures, which are rounded.
void compareWithListed(const Actor& actor, const QJsonObject& listed)
{
    for (const Property& property : properties()) {
        const QJsonValue expected = listed[QString::fromUtf8(property.engineName)];
        if (expected.isUndefined() || !property.belongsTo(actor.kind())) {
            continue;
        }
        const Value value = property.get(actor);
        if (property.type == ValueType::Number) {
            QVERIFY(std::abs(std::get<double>(value) - expected.toDouble()) < 1e-3);
        } else if (property.type == ValueType::Triple) {
            QVERIFY((std::get<Vec3>(value) -
                     Vec3(expected[0].toDouble(), expected[1].toDouble(), expected[2].toDouble()))
                        .norm() < 0.01);
        } else if (property.type == ValueType::Choice) {
            QVERIFY(expected.toString().endsWith(QString::fromUtf8(
                property.choices.at(static_cast<std::size_t>(std::get<int>(value))).engineName)));
        } else if (property.type == ValueType::Colour) {
            const Vec3& rgb = std::get<Vec3>(value);
            QCOMPARE(QString("BGRA(%1, %2, %3, 255)").arg(rgb[2]).arg(rgb[1]).arg(rgb[0]),
                     expected.toString());
        } else {
            QCOMPARE(std::get<bool>(value), expected.toBool());
        }
    }
}

} // namespace

/// Packages that the editor wrote.
class RealLevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { SKIP_WITHOUT_SHARED_FILES(); }

    void everyLevelHasItsListedLightsAndVolumes()
    {
        const QJsonObject files =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(valueOf(readFile(sharedPath("real/levels/decoded.json")))))
                .object();
        QCOMPARE(files.size(), 7);
        for (const QString& name : files.keys()) {
            const Scene scene = realLevel("levels/" + name.toStdString()).scene;
            const QJsonArray listed = files[name].toArray();
            QCOMPARE(std::ranges::count_if(scene.actors,
                                           [](const Actor& actor) {
                                               return actor.light() != nullptr || actor.volume() != nullptr;
                                           }),
                     listed.size());
            for (const QJsonValue entry : listed) {
                const auto actor = std::ranges::find_if(scene.actors, [&entry](const Actor& own) {
                    return entry["actor"] == own.origin->actorName.c_str() &&
                           (own.origin->componentName.empty() ||
                            entry["name"] == own.origin->componentName.c_str());
                });
                QVERIFY2(actor != scene.actors.end(), qPrintable(name));
                compareWithListed(*actor, entry["properties"].toObject());
                compareWithListed(*actor, entry["properties"]["Settings"].toObject());
                QCOMPARE(actor->unknown.any(), entry["actorClass"].toString().endsWith("_C"));
            }
            QCOMPARE(QString::fromUtf8(scene.engine().name),
                     name.startsWith("ue4") ? "4.27" : "5." + name.mid(3, 1));
            QVERIFY2(valueOf(readProject(writeProject(scene))) == scene, qPrintable(name));
        }
    }

    void aVolumeHasItsBrushAndPastesWithAllItsSettings()
    {
        const Scene scene = realLevel("levels/ue52_spot_rect_ppv.umap").scene;
        // A 200 cm cube at a height of 150, scaled by 6, 9 and 2.5.
        QCOMPARE_NEAR(exposureAt(scene, Vec3(590, 890, 390)).settings.bias().value(), 4.2, 1e-5);
        QCOMPARE(exposureAt(scene, Vec3(710, 0, 150)).settings.bias().value(), 1.0);
        const std::string text = writeT3d(scene).text;
        for (const char* part : {"BloomIntensity=1.059000", "FolderPath=\"Lighting\"",
                                 "AggGeom=(ConvexElems=((VertexData=((X=-100.000000,"}) {
            QVERIFY_CONTAINS(QString::fromStdString(text), part);
        }
        QVERIFY(text.find("Guid") == std::string::npos);
        const Scene pasted = sceneOf(text, scene.project).scene;
        QVERIFY(std::ranges::equal(pasted.actors, scene.actors, {}, &Actor::body, &Actor::body));
    }

    void theHorrorLevelHasNineteenSpots()
    {
        const OpenedScene horror = realLevel("horror/HorrorCPP.uproject");
        const Scene& scene = horror.scene;
        QVERIFY(realLevel("horror/Content/Variant_Horror/Lvl_Horror.umap").scene == scene);
        QCOMPARE(scene.engine().name, "5.6");
        QVERIFY(scene.project.hasExtendedRange && !scene.project.allowsStaticLighting);
        QCOMPARE(scene.project.localShadowContrast, 0.8);
        std::map<std::string, int> spots;
        for (const Actor& actor : scene.actors) {
            if (actor.kind() != ActorKind::SpotLight) {
                continue;
            }
            ++spots[actor.ownerClass];
            QCOMPARE(isBrightnessKnown(actor), actor.ownerClass != "BP_Generator_C");
            if (actor.ownerClass == "Light_C") {
                QCOMPARE(actor.light()->unit, IntensityUnit::Candelas);
                QCOMPARE_NEAR(actor.light()->attenuationRadius.value(), 566.5084, 1e-6);
                QVERIFY(actor.unknown.none() && actor.light()->intensity < 2.0);
            }
            if (actor.label == "SpotLight") {
                // The Blueprint points it down, and hangs it 23.747 cm below the actor.
                QVERIFY(forwardOf(actor.transform.rotation).isApprox(-Vec3::UnitZ(), 1e-6));
                QCOMPARE_NEAR(actor.transform.location.z(), 852.0295 - 23.7472, 1e-6);
            }
        }
        QCOMPARE(spots, (std::map<std::string, int>{{"", 1}, {"BP_Generator_C", 1}, {"Light_C", 17}}));
        const QString notes = joined(summariseNotes(scene.actors, scene.engine())) + joined(horror.notes);
        for (const char* part : {"Complex_IES", "LF_Flicker", "27 × BP_DoorFrame_C", "1 × SM_SkySphere"}) {
            QVERIFY_CONTAINS(notes, part);
        }
        // 48 prototyping meshes, each with the bounds that its package gives, and two cylinders a lamp.
        QCOMPARE(surfacesOf(scene).size(), 48U + 2U * 17U);
        QVERIFY(!notes.contains("template's mesh"));
        QVERIFY(std::ranges::is_partitioned(scene.actors,
                                            [](const Actor& actor) { return actor.shape() == nullptr; }));
    }
};

const Entry entry("real_levels_test", runCases<RealLevelsTest>);

} // namespace luxbench::test::real_levels_test

#include "real_levels_test.moc"
