#include "core/base/files.h"
#include "core/base/text.h"
#include "core/scene/lighting.h"
#include "core/scene/properties/property.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QStringEncoder>

namespace luxbench::test::t3d_reading_test {

namespace {

Actor onlyActor(const std::string& text, const ProjectSettings& project = {})
{
    return sceneOf(text, project).scene.actors.at(0);
}

QString refusalOf(const std::string& text)
{
    return errorOf(readScene(text, "a.t3d", {}));
}

std::string blueprintWith(const std::string& lampLines)
{
    return "Begin Actor Class=/Game/BP_Lamp.BP_Lamp_C Name=BP_Lamp_C_1\n"
           "Begin Object Class=/Script/Engine.SpotLightComponent Name=\"My Lamp\" "
           "Archetype=\"/Script/Engine.SpotLightComponent'/Game/BP_Lamp.BP_Lamp_C:My Lamp_GEN_VARIABLE'\"\nEnd Object\n"
           "Begin Object Name=\"My Lamp\"\nAttachParent=SceneComponent'\"Arm\"'\nRelativeLocation=(X=10)\n" +
           lampLines +
           "\nEnd Object\n"
           "Begin Object Name=\"Arm\"\nAttachParent=Root\nRelativeLocation=(X=100)\nRelativeRotation=(Pitch=-90)\nEnd Object\n"
           "Begin Object Name=\"Root\"\nRelativeLocation=(X=1000,Z=300)\nRelativeRotation=(Yaw=90)\nRelativeScale3D=(X=2,Y=2,Z=2)\nEnd Object\n"
           "RootComponent=\"Root\"\nAttenuationRadius=5\nActorLabel=\"Lamp\"\nEnd Actor\n";
}

} // namespace

class T3dReadingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void missingLinesAreClassDefaults()
    {
        const Actor spot = onlyActor(actorText("SpotLight", "IntensityUnits=Lumens"));
        QCOMPARE(spot.light()->intensity, 5000.0);
        QCOMPARE(spot.light()->attenuationRadius.value(), 1000.0);
        QCOMPARE(spot.light()->outerCone.value(), 44.0);
        QVERIFY(forwardOf(spot.transform.rotation).isApprox(-Vec3::UnitZ()));
        QVERIFY(spot.unknown.none());
        QCOMPARE(onlyActor(actorText("DirectionalLight", "")).transform.rotation.pitch.value(), -46.0);
        QCOMPARE(onlyActor("Begin Actor Class=DirectionalLight\nEnd Actor").light()->intensity, 10.0);
        QCOMPARE(onlyActor(actorText("PointLight", "bUseInverseSquaredFalloff=False\nIntensityUnits=Lumens"))
                     .light()
                     ->unit,
                 IntensityUnit::Unitless);
    }

    void howeverItWasSavedItReadsTheSame()
    {
        const std::string clean = valueOf(readFile(dataPath("corridor.t3d")));
        const Scene expected = sceneOf(clean).scene;
        const auto encoded = [&clean](QStringConverter::Encoding encoding) {
            return QByteArray(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)
                                  .encode(QString::fromStdString(clean)))
                .toStdString();
        };
        for (const std::string& text :
             {replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"), replaced(clean, "\n", ";  \n\n"),
              replaced(clean, "\n", " // a \"note\n"), replaced(clean, "\n", "|"),
              replaced(clean, "   ", "\t"), replaced(clean, "   ", "\u00A0 "), replaced(clean, ".000000", ""),
              replaced(clean, "=", " = "), replaced(clean, "3000.000000", "{\n3000.0f\n}"),
              replaced(clean, "=Lumens", "=ELightUnits::Lumens"),
              replaced(replaced(clean, "Intensity", "INTENSITY"), "Begin Actor", "begin actor"),
              clean.substr(clean.find("Begin Actor"),
                           clean.rfind("   End Level") - clean.find("Begin Actor")),
              "```\n" + clean + "```\n", encoded(QStringConverter::Utf8), encoded(QStringConverter::Utf16LE),
              encoded(QStringConverter::Utf16BE)}) {
            QVERIFY2(sceneOf(text).scene == expected, text.substr(0, 600).c_str());
        }
    }

    void badTextIsRefusedWithFileLineAndCause()
    {
        QCOMPARE(refusalOf(""), "a.t3d:1: this is not T3D: it is empty");
        QVERIFY_CONTAINS(refusalOf("\n\nDear artist, let's begin.\n"), "a.t3d:3: this is not T3D");
        QCOMPARE(refusalOf(actorText("PointLight", "Intensity=12abc")),
                 "a.t3d:3: Intensity: \"12abc\" is not a number");
        for (const auto& [line, cause] : {std::pair("Intensity=1,5", "needs a decimal point"),
                                          {"Intensity=nan", "not a number"},
                                          {"Intensity=", "not a number"},
                                          {"Intensity 5", "\"=\" is missing"},
                                          {"Intensity: 5", "\"=\" is missing"},
                                          {"Intensity=1e99", "out of range"},
                                          {"IntensityUnits=Watts", "not one of"},
                                          {"bVisible=Maybe", "neither True nor False"},
                                          {"RelativeLocation=(X=1,5,Y=2)", "not a comma"},
                                          {"RelativeLocation=(X=1,Q=2)", "no member"},
                                          {"RelativeLocation=(X=1", "bracket is not closed"},
                                          {"RelativeLocation=(X=1)(Y=2)", "do not match"},
                                          {"LightColor=(R=0.5)", "0 to 255"},
                                          {"Other=\"open", "quote is not closed"},
                                          {"Other={", "not closed"}}) {
            const QString refusal = refusalOf(actorText("PointLight", line));
            QVERIFY2(refusal.startsWith("a.t3d:3: ") && refusal.contains(cause),
                     qPrintable(line + (" gave " + refusal)));
        }
        QVERIFY_CONTAINS(
            refusalOf(actorText("PostProcessVolume", "", "Settings=(bOverride_CameraISO=True,CameraISO=x)")),
            "a.t3d:5: CameraISO");
        std::string deep;
        for (int depth = 0; depth < 100; ++depth) {
            deep += "Begin Object Name=A\n";
        }
        QVERIFY_CONTAINS(refusalOf(deep), "a.t3d:65: blocks are nested more than 64 deep");
    }

    void aPasteCutAnywhereIsRefused()
    {
        const std::string whole = valueOf(readFile(dataPath("corridor.t3d")));
        for (std::size_t length = 0; length + 1 < whole.size(); length += 7) {
            QVERIFY2(!readScene(whole.substr(0, length), "a", {}), whole.substr(0, length).c_str());
        }
        QVERIFY_CONTAINS(refusalOf(whole.substr(whole.find("OuterConeAngle"))),
                         "the start of the text may be cut off");
    }

    void anExponentIsReadInFullWithANote()
    {
        const SceneFile file = sceneOf(actorText("PointLight", "Intensity=1e3"));
        QCOMPARE(file.scene.actors.at(0).light()->intensity, 1000.0);
        QVERIFY_CONTAINS(joined(file.notes), "Line 3: Intensity has an exponent");
    }

    void aSettingCountsOnlyWithItsFlag()
    {
        using enum ExposureField;
        const std::string text = actorText(
            "PostProcessVolume", "",
            "Settings=(bOverride_AutoExposureMinBrightness=True,AutoExposureBias=3,bOverride_CameraISO=False,CameraISO=5)");
        const ExposureOverrides overrides = onlyActor(text).volume()->overrides;
        QVERIFY(!overrides[Bias] && !overrides[Iso]);
        QCOMPARE(overrides[MinBrightness], -10.0);
        QCOMPARE(onlyActor(text, {.hasExtendedRange = false}).volume()->overrides[MinBrightness], 0.03);
    }

    void aBlueprintLightIsPlacedByItsChainAndIsUnknown()
    {
        const Actor lamp = onlyActor(blueprintWith(""));
        QVERIFY(lamp.transform.location.isApprox(Vec3(1000, 200, 280)));
        QVERIFY(forwardOf(lamp.transform.rotation).isApprox(-Vec3::UnitZ()));
        QCOMPARE(lamp.ownerClass, "BP_Lamp_C");
        QVERIFY(propertyFor("attenuation_radius").isUnknownOn(lamp));
        QVERIFY(!isBrightnessKnown(lamp));
        QVERIFY(!isBrightnessKnown(onlyActor(blueprintWith("Intensity=10"))));
        QCOMPARE(valueOf(knownCandelas(onlyActor(blueprintWith("Intensity=10\nIntensityUnits=Candelas")),
                                       newestEngine()))
                     .value(),
                 10.0);
        QVERIFY_CONTAINS(
            refusalOf(replaced(blueprintWith(""), "AttachParent=Root", "AttachParent=\"My Lamp\"")),
            "attached in a circle");
    }

    void anAttachedActorHasWorldValues()
    {
        const std::string child = replaced(actorText("PointLight", "RelativeLocation=(X=5)"),
                                           "Name=PointLight_1", "Name=B ParentActor=SpotLight_1");
        QCOMPARE(sceneOf(actorText("SpotLight", "RelativeLocation=(X=100)") + child)
                     .scene.actors.at(1)
                     .transform.location.x(),
                 5.0);
        QVERIFY(
            !emitterOf(onlyActor(actorText("PointLight", "", "ParentComponent=\"Socket\"")), {}, nullptr));
    }

    void aComponentOnlyCopyHasClassDefaults()
    {
        const Actor lamp = onlyActor(
            "Begin Object Class=/Script/Engine.PointLightComponent Name=\"Bulb\"\nAttenuationRadius=300\nEnd Object");
        QCOMPARE(lamp.label, "Bulb");
        QCOMPARE(lamp.light()->mobility, Mobility::Movable);
        QCOMPARE(valueOf(knownCandelas(lamp, newestEngine())).value(), 8.0);
    }

    void aMisnamedComponentIsReadAndFlagged()
    {
        const SceneFile file = sceneOf(
            replaced(actorText("PointLight", "Intensity=3"), "LightComponent0", "PointLightComponent0"));
        QCOMPARE(file.scene.actors.at(0).light()->intensity, 3.0);
        QVERIFY_CONTAINS(joined(file.notes), "Unreal would not apply its values");
    }
};

const Entry entry("t3d_reading_test", runCases<T3dReadingTest>);

} // namespace luxbench::test::t3d_reading_test

#include "t3d_reading_test.moc"
