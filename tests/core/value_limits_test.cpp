#include "core/base/files.h"
#include "core/exposure/exposure_layers.h"
#include "core/exposure/grey_card.h"
#include "core/formats/luxbench/project_file.h"
#include "core/formats/scene_output.h"
#include "core/metering/meter_readings.h"
#include "core/metering/picture.h"
#include "core/project/open_scene.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/properties/value_limits.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace luxbench::test::value_limits_test {
namespace {

bool holdsNumbers(const Property& property)
{
    return property.type == ValueType::Number || property.type == ValueType::Triple;
}

/// A lamp and a sun over a box, and last an actor of this kind.
Scene sceneWith(ActorKind kind)
{
    Scene scene;
    scene.add({.label = "Lamp", .transform = {.location = {0, 0, 250}}, .body = Light()});
    scene.add({.label = "Box", .transform = {.location = {60, 0, 100}}, .body = Shape()});
    scene.add(classDefaultActor(ActorKind::DirectionalLight, scene.engine()));
    Actor actor = classDefaultActor(kind, scene.engine());
    actor.label = "Subject";
    actor.transform = {{10, 20, 200}, {Degrees(-80), Degrees(0), Degrees(0)}};
    if (Volume* volume = actor.volume()) {
        volume->isUnbound = true;
    }
    scene.add(actor);
    return scene;
}

/// Every kind of figure that is worked out from the scene, as text.
std::string figuresOf(const Scene& scene)
{
    const LightField field = lightFieldOf(scene);
    const SolveOptions options{.threads = 1, .effort = 0.001};
    const std::vector<double> lux =
        valueOf(solveGrid(field, levelGrid({-200, -200}, {200, 200}, Centimetres(1), 3, 3), options)).lux;
    std::string text = "map " + formatPlain(std::accumulate(lux.begin(), lux.end(), 0.0));
    const Actor& subject = scene.actors.back();
    const ExposureSettings settings =
        (subject.camera() != nullptr ? exposureThrough(scene, subject) : exposureAt(scene, Vec3::Zero()))
            .settings;
    text += " " + describeExposure(settings, scene.project).english();
    text += " least visible " +
            formatPlain(leastVisibleLux(readCard(Lux(100), settings, scene.project), settings).value());
    const View view = subject.camera() != nullptr ? viewThrough(subject) : View{.location = {-300, 0, 100}};
    for (const LinearPixel& pixel : valueOf(takePicture(field, view, 3, 3, 1, options)).luminance.pixels) {
        text += " pixel " + formatPlain(luminanceOfPixel(pixel).value());
    }
    if (subject.kind() == ActorKind::Meter) {
        text += " meter " + formatPlain(valueOf(readMeters(field, scene.actors, options)).at(0).raw);
    }
    return text;
}

/// Empty if all is well.
QString faultIn(const Scene& scene)
{
    static const QRegularExpression notFinite("\\b(nan|inf)\\b");
    if (const QString figures = QString::fromStdString(figuresOf(scene)); figures.contains(notFinite)) {
        return figures.left(150);
    }
    for (const std::string name : {"a.t3d", "a.csv", "a.luxbench"}) {
        const Output output = valueOf(outputFor(scene, *valueOf(outputFormatFor(name)), name));
        if (const QString error = errorOf(readScene(output.text, name, {})); !error.isEmpty()) {
            return error;
        }
    }
    return {};
}

/// Each kind of light has formulas of its own. Of other actors, the first that has the property will do.
std::vector<ActorKind> kindsToTry(const Property& property)
{
    std::vector<ActorKind> kinds;
    for (const ActorClass& actorClass : actorClasses()) {
        const bool isOwnCase =
            actorClass.kind <= ActorKind::SkyLight || property.category == Category::Transform;
        if (property.belongsTo(actorClass.kind) && (kinds.empty() || isOwnCase)) {
            kinds.push_back(actorClass.kind);
        }
    }
    return kinds;
}

} // namespace

class ValueLimitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyNumberHasARange()
    {
        for (const Property& property : properties()) {
            QVERIFY2(!holdsNumbers(property) ||
                         (property.range.least > -largestNumber && property.range.most < largestNumber),
                     property.key.data());
        }
    }

    void atItsLimitsNoPropertyGivesNanOrAFileThatIsRefused()
    {
        QStringList faults;
        for (const Property& property : properties()) {
            const double most = 0.999 * maxMagnitudeOf(property); // A room's walls lie beyond its location.
            for (const ActorKind kind :
                 holdsNumbers(property) ? kindsToTry(property) : std::vector<ActorKind>()) {
                for (const double number : {-most, 0.0, most}) {
                    Scene scene = sceneWith(kind);
                    property.set(scene.actors.back(), property.type == ValueType::Number
                                                          ? Value(number)
                                                          : Value(Vec3::Constant(number).eval()));
                    if (const QString fault = faultIn(scene); !fault.isEmpty()) {
                        faults << QString("%1 %2 = %3: %4")
                                      .arg(classOf(kind).key.data(), property.key.data(),
                                           QString::number(number), fault);
                    }
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void aWildValueIsRefusedByItsLineAndField()
    {
        const std::string text = valueOf(readFile(dataPath("ordinary/rect-width-1e20.t3d")));
        QVERIFY_CONTAINS(errorOf(readScene(text, "a.t3d", {})),
                         "SourceWidth: 1e+20 is out of range; the limit is 1e+09");
        QCOMPARE(errorOf(readScene("Type,Width,lm\nrect,1e20,800", "a.csv", {})),
                 "a.csv:2: Source Width: 1e+20 is out of range; the limit is 1e+09");
        QVERIFY_CONTAINS(errorOf(readScene("Name,Intensity,Units\nA,800,EV", "a.csv", {})),
                         "Intensity: 800 is out of range");
    }

    void aWildValueIsNeverWritten()
    {
        Scene scene = sceneWith(ActorKind::SpotLight);
        scene.actors.back().light()->intensity = 1e38;
        for (const OutputFormat& format : outputFormats()) {
            QVERIFY_CONTAINS(errorOf(outputFor(scene, format, {})),
                             "Subject – Intensity: 1e+38 is out of range");
        }
    }

    void aWildMeshOfAnOldProjectOpensAtItsLimit()
    {
        Scene scene = sceneOf(valueOf(readFile(dataPath("corridor.t3d")))).scene;
        const ActorId wild =
            scene.add({.label = "Wall",
                       .transform = {.scale = {1e20, 1, 1}},
                       .body = Shape(),
                       .origin = Shared(Origin{.transform = {.scale = {1e20, 1, 1}}, .body = Shape()})});
        moveMeshesToBackdrop(scene);
        QVERIFY(findInstance(scene, wild) != nullptr);
        QVERIFY_CONTAINS(errorOf(checkLimits(scene)), "Wall – Scale: 1e+20 is out of range");
        const OpenedScene opened =
            valueOf(openSceneBytes(writeProject(scene), "a.luxbench", {.usesBackdrop = true}));
        QVERIFY_CONTAINS(joined(opened.notes), "Wall – Scale was 1e+20");
        QCOMPARE(opened.scene.find(wild)->transform.scale.x(), 1e9);
    }

    void aNumberRelabelledAsEvOpensAndIsNotTakenForAnEdit()
    {
        const SceneFile file = sceneOf(actorText("PointLight", "IntensityUnits=EV"));
        const Actor& lamp = file.scene.actors.at(0);
        QVERIFY_CONTAINS(joined(file.notes), "Intensity was 5000, which is out of range, and is now 50.");
        QVERIFY(lamp.light()->intensity == 50.0 && lamp.origin->body == lamp.body);
    }

    void whatCannotBeRefusedIsBroughtWithinItsLimits()
    {
        Scene scene = sceneWith(ActorKind::RectLight);
        Scene expected = scene;
        QVERIFY(bringWithinLimits(scene).empty() && scene == expected);
        scene.actors.back().light()->sourceWidth = Centimetres(1e20);
        scene.actors.back().transform.location.x() = std::nan("");
        expected.actors.back().light()->sourceWidth = Centimetres(1e9);
        expected.actors.back().transform.location.x() = 0.0;
        QVERIFY_CONTAINS(joined(bringWithinLimits(scene)),
                         "Subject – Source Width was 1e+20, which is out of range, and is now 1e+09.");
        QVERIFY(scene == expected);
    }
};

const Entry entry("value_limits_test", runCases<ValueLimitsTest>);

} // namespace luxbench::test::value_limits_test

#include "value_limits_test.moc"
