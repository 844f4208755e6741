#include "core/base/files.h"
#include "core/formats/details/details_copy.h"
#include "core/formats/luxbench/project_file.h"
#include "core/scene/edits/edits.h"
#include "core/scene/lighting.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <nlohmann/json.hpp>

namespace luxbench::test::details_copy_test {

namespace {

using Pairs = std::vector<std::pair<std::string, std::string>>;

Pairs pairsOf(const std::string& text)
{
    return nlohmann::json::parse(text)["Tagged"].get<Pairs>();
}

std::string taggedOf(const Pairs& pairs)
{
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [key, value] : pairs) {
        list.push_back(nlohmann::json::array({key, value}));
    }
    return nlohmann::json{{"Tagged", list}}.dump(1);
}

std::string categoryText()
{
    return valueOf(readFile(dataPath("spot-light-category.json")));
}

Scene savedAndOpened(const Scene& scene)
{
    return valueOf(readProject(writeProject(scene)));
}

} // namespace

class DetailsCopyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCategoryGoesBackWithEveryKey()
    {
        Scene scene = valueOf(readDetailsCopy(categoryText(), {})).scene;
        Actor& spot = scene.actors.at(0);
        QCOMPARE(spot.kind(), ActorKind::SpotLight);
        QCOMPARE_NEAR(valueOf(knownCandelas(spot, scene.engine())).value(), 543.4, 1e-4);
        QVERIFY(editProperty(spot, propertyFor("intensity_units"), 1, scene.engine()));
        spot.light()->isOnChannel2 = true;

        Pairs expected = pairsOf(categoryText());
        expected[0].second = "543.388965";
        expected[7].second = "(bChannel0=True,bChannel1=False,bChannel2=True)";
        expected.erase(expected.begin() + 6);
        expected.emplace(expected.begin(), "IntensityUnits", "Candelas");
        std::swap(expected[4], expected[5]);
        QVERIFY(savedAndOpened(scene) == scene);
        QCOMPARE(QString::fromStdString(
                     taggedOf(pairsOf(valueOf(writeTagged(savedAndOpened(scene), scene.ids())).text))),
                 QString::fromStdString(taggedOf(expected)));
        const QString t3d =
            QString::fromStdString(writeT3d(scene).text + writeComponents(scene, scene.ids()).text);
        QVERIFY2(!t3d.contains("Copied") && !t3d.contains("Future"), qPrintable(t3d));
    }

    void theEditorsOwnCopyComesBackByteForByte()
    {
        SKIP_WITHOUT_SHARED_FILES();
        const std::string text = valueOf(readFile(sharedPath("real/t3d/details_tagged_transform.json")));
        Scene scene;
        const ActorIds ids{placeActor(scene, ActorKind::RectLight, Vec3::Zero())};
        QCOMPARE(valueOf(pasteTagged(text, scene, ids, Vec3::Zero())).category, "Transform");
        QCOMPARE(scene.actors[0].transform.location.y(), 109.178393);
        QCOMPARE(scene.actors[0].light()->mobility, Mobility::Movable);
        QCOMPARE(valueOf(writeTagged(scene, ids)).text, text);
        QVERIFY_CONTAINS(errorOf(readDetailsCopy(text, {})), "select that actor");
    }

    void aCategoryFillsInTheSelectedLightOfItsKind()
    {
        Scene scene;
        const ActorIds ids{placeActor(scene, ActorKind::PointLight, Vec3::Zero()),
                           placeActor(scene, ActorKind::SpotLight, Vec3::Zero())};
        scene.actors[1].unknown.set(propertyFor("intensity").index);
        QCOMPARE(valueOf(pasteTagged(categoryText(), scene, ids, Vec3::Zero())).actors, ActorIds{ids[1]});
        QVERIFY(isBrightnessKnown(scene.actors[1]));
        QVERIFY(
            pasteTagged(taggedOf({{"RelativeLocation", "(X=1,Y=2,Z=3)"}}), scene, {ids[1]}, Vec3::Zero()));
        QCOMPARE(taggedCategoriesOf(scene.actors[1]), (std::vector<std::string>{"Light", "Transform"}));
        QCOMPARE(pairsOf(valueOf(writeTagged(scene, ids, "Light")).text).size(), 10U);
        QVERIFY(valueOf(pasteTagged(categoryText(), scene, {ids[0]}, Vec3::Zero())).isNewActor);
        QVERIFY_CONTAINS(errorOf(writeTagged(scene, scene.ids())), "select one");
        QVERIFY_CONTAINS(errorOf(writeTagged(scene, {ids[0]})), "paste it here first");
    }

    void exposureFollowsItsFlags()
    {
        Scene scene = valueOf(readDetailsCopy(taggedOf({{"Settings.bOverride_CameraISO", "False"},
                                                        {"Settings.CameraISO", "400"},
                                                        {"Settings.AutoExposureBias", "1.0"},
                                                        {"Settings.AutoExposureMinBrightness", "3"}}),
                                              {}))
                          .scene;
        ExposureOverrides& overrides = scene.actors.at(0).volume()->overrides;
        ExposureOverrides expected;
        expected[ExposureField::MinBrightness] = 3.0;
        QVERIFY(overrides == expected);
        overrides[ExposureField::Iso] = 800.0;
        QCOMPARE(pairsOf(valueOf(writeTagged(scene, scene.ids())).text),
                 (Pairs{{"Settings.bOverride_CameraISO", "True"},
                        {"Settings.CameraISO", "800.000000"},
                        {"Settings.AutoExposureBias", "1.0"},
                        {"Settings.AutoExposureMinBrightness", "3"}}));
    }

    void badCategoriesAreRefusedWithTheirLine()
    {
        Scene scene;
        const ActorIds ids{placeActor(scene, ActorKind::PointLight, Vec3::Zero())};
        const Scene before = scene;
        const auto errorFor = [&](const std::string& text) {
            return errorOf(pasteTagged(text, scene, ids, Vec3::Zero()));
        };
        QVERIFY_CONTAINS(errorFor(taggedOf({{"Intensity", "5"}, {"AttenuationRadius", "1,5"}})),
                         "Line 8: AttenuationRadius");
        QVERIFY_CONTAINS(errorFor(categoryText().substr(0, 40)),
                         "Line 5: this category copy is not valid JSON");
        QVERIFY_CONTAINS(errorFor("{\"Tagged\": [[\"Intensity\", 5]]}"), "entry 1");
        QVERIFY_CONTAINS(
            errorFor("{\"Tagged\": " + std::string(100'000, '[') + std::string(100'000, ']') + "}"),
            "entry 1");
        QVERIFY_CONTAINS(errorFor(taggedOf({{"bHiddenInGame", "True"}})), "nothing that bears on light");
        QVERIFY_CONTAINS(errorFor(taggedOf({{"Intensity", "5"}, {"LightingChannels", "(bChannel0"}})),
                         "LightingChannels");
        QVERIFY(scene == before);
    }

    void componentsGoBackWithEveryKey()
    {
        const std::string text = valueOf(readFile(dataPath("light-components.t3d")));
        Scene scene = savedAndOpened(valueOf(readDetailsCopy(text, {})).scene);
        scene.actors.at(0).light()->intensity = 1600.0;
        scene.actors.at(1).volume()->overrides[ExposureField::Bias] = 2.0;
        const std::string back = writeComponents(scene, scene.ids()).text;
        QString expected = QString::fromStdString(text).replace("800.", "1600.");
        for (const QString& line : expected.split('\n')) {
            QVERIFY2(line.contains("Settings=") || QString::fromStdString(back).contains(line),
                     qPrintable(line));
        }
        QVERIFY_CONTAINS(QString::fromStdString(back), "VignetteIntensity=0.200000");
        QVERIFY(back.starts_with("Begin Object Class=") && back.find("Actor") == std::string::npos);
        const Scene again = valueOf(readDetailsCopy(back, {})).scene;
        QVERIFY(again.actors.at(0).body == scene.actors[0].body &&
                again.actors.at(1).body == scene.actors[1].body);
    }

    void anyLightBecomesAComponentWithASafeName()
    {
        Scene scene;
        scene.find(placeActor(scene, ActorKind::SpotLight, {1, 2, 3}))->label = "=\"a\" // b |\nEnd Object";
        scene.add(Actor(scene.actors[0]));
        const Scene again = valueOf(readDetailsCopy(writeComponents(scene, scene.ids()).text, {})).scene;
        QCOMPARE(again.actors.size(), 2U);
        QVERIFY(again.actors[1].body == scene.actors[1].body &&
                again.actors[1].transform == scene.actors[1].transform);
        QVERIFY(again.actors[0].label != again.actors[1].label);
    }
};

const Entry entry("details_copy_test", runCases<DetailsCopyTest>);

} // namespace luxbench::test::details_copy_test

#include "details_copy_test.moc"
