#include "core/advice/readouts/light_notes.h"
#include "core/advice/real_world/profile_advice.h"
#include "core/base/maths.h"
#include "core/engine/ies.h"
#include "core/engine/units.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/formats/luxbench/project_file.h"
#include "core/scene/lighting.h"
#include "tests/support/entry.h"
#include "tests/support/support.h"

namespace luxbench::test::profile_lights_test {

namespace {

/// Its peak is 1000 cd, at 45° in C0; there C90 has 500, C180 100 and C270 250.
Shared<LightProfile> washer()
{
    return Shared(valueOf(loadLuminaire(dataPath("wall-washer.ies"))).profile);
}

Actor lightWithWasher(ActorKind kind)
{
    Actor actor = classDefaultActor(kind, newestEngine());
    actor.light()->attenuationRadius = Centimetres(1e7);
    std::ignore = putProfile(actor, washer());
    return actor;
}

Emitter emitterFor(const Actor& actor)
{
    return valueOf(emitterOf(actor, {}, nullptr));
}

/// From the lux at 100 m.
double candelasTowards(const Emitter& emitter, const Vec3& direction)
{
    return 1e4 * illuminance(emitter, direction.normalized() * 1e4, -direction.normalized()).value();
}

double candelasIn(const Light& light)
{
    return valueOf(candelasOf(light, newestEngine())).value();
}

} // namespace

class ProfileLightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void directionsAreTheEngines()
    {
        for (const auto& [direction, vertical, horizontal] :
             {std::tuple(Vec3(1, -1, 0), 45.0, 0.0), std::tuple(Vec3(0, 0, -1), 90.0, 90.0),
              std::tuple(Vec3(1, 1, 0), 45.0, 180.0), std::tuple(Vec3(-1, 0, 1), 135.0, 270.0)}) {
            QCOMPARE(profileAnglesOf(direction).vertical.value(), vertical);
            QCOMPARE(std::fmod(profileAnglesOf(direction).horizontal.value(), 360.0), horizontal);
        }
        // Hung at pitch -90, the light's Y is the world's Y, and its Z the world's X.
        const Emitter hung = emitterFor(lightWithWasher(ActorKind::PointLight));
        QCOMPARE_NEAR(candelasTowards(hung, {0, 0, -1}), 600.0, 1e-6);
        QCOMPARE_NEAR(candelasTowards(hung, {0, -1, -1}), 1000.0, 1e-6);
        QCOMPARE_NEAR(candelasTowards(hung, {-1, 0, -1}), 500.0, 1e-6);
        QCOMPARE_NEAR(candelasTowards(hung, {0, 1, -1}), 100.0, 1e-6);
        QCOMPARE_NEAR(candelasTowards(hung, {1, 0, -1}), 250.0, 1e-6);
        QCOMPARE(candelasTowards(hung, {0, -1, 0.1}), 0.0);
    }

    void iesIntensityGoesThroughTheUnit()
    {
        using enum IntensityUnit;
        for (const auto& [kind, unit, expected] :
             {std::tuple(ActorKind::PointLight, Candelas, 1000.0),
              std::tuple(ActorKind::PointLight, Ev, 1000.0), std::tuple(ActorKind::PointLight, Unitless, 1.6),
              std::tuple(ActorKind::PointLight, Lumens, 79.57747),
              std::tuple(ActorKind::SpotLight, Unitless, 1.6),
              std::tuple(ActorKind::SpotLight, Lumens, 567.07343)}) {
            Light light = *lightWithWasher(kind).light();
            light.unit = unit;
            light.intensity = 3.0;
            QCOMPARE_NEAR(candelasIn(light), expected, 1e-6);
            QCOMPARE(iesUnitTrap(light, newestEngine()).isEmpty(), expected == 1000.0);
            QCOMPARE_NEAR(candelasIn(scaledBy(light, 3.0, newestEngine())), 3.0 * expected, 1e-6);
            QCOMPARE_NEAR(candelasIn(valueOf(withCandelas(light, luxbench::Candelas(42.0), newestEngine()))),
                          42.0, 1e-9);
            for (const IntensityUnit other : {Unitless, Candelas, Lumens, Ev}) {
                QCOMPARE_NEAR(candelasIn(valueOf(convertedTo(light, other, newestEngine()))), expected, 1e-6);
            }
        }
    }

    void withoutIesIntensityTheIntensityIsThePeak()
    {
        Actor actor = lightWithWasher(ActorKind::PointLight);
        actor.light()->usesIesIntensity = false;
        actor.light()->intensity = 50.0;
        QCOMPARE_NEAR(candelasTowards(emitterFor(actor), {0, 0, -1}), 30.0, 1e-6);
    }

    void anAssetIsScaledUnreadAndKnownOnceItsFileIsGiven()
    {
        Actor actor = sceneOf(actorText("PointLight", "IESTexture=\"/Game/A.A\"\nbUseIESBrightness=True"))
                          .scene.actors.at(0);
        QVERIFY(!isBrightnessKnown(actor));
        QVERIFY_CONTAINS(joined(summariseNotes({&actor, 1}, newestEngine())), "/Game/A.A");
        const Light doubled = scaledBy(*actor.light(), 2.0, newestEngine());
        QCOMPARE(doubled.iesBrightnessScale, 2.0);
        QCOMPARE(doubled.intensity, 5000.0);
        QCOMPARE(
            valueOf(convertedTo(*actor.light(), IntensityUnit::Candelas, newestEngine())).iesBrightnessScale,
            0.0016);

        std::ignore = putProfile(actor, washer());
        QCOMPARE(valueOf(knownCandelas(actor, newestEngine())).value(), 1.6);
        QCOMPARE(notesOn(actor, newestEngine()).at(0).tag.english(), "IES unit trap");
        QCOMPARE(candelasIn(*adviceOnProfile(actor, newestEngine()).at(0).fixed.light()), 1000.0);
    }

    void emittedFluxIsWhatCrossesASphere()
    {
        Actor withDoors = lightWithWasher(ActorKind::RectLight);
        withDoors.light()->barnDoorAngle = Degrees(20.0);
        for (const Actor& actor :
             {lightWithWasher(ActorKind::PointLight), lightWithWasher(ActorKind::SpotLight),
              lightWithWasher(ActorKind::RectLight), withDoors}) {
            const Emitter emitter = emitterFor(actor);
            constexpr int count = 4000;
            double flux = 0.0;
            for (int index = 0; index < count; ++index) {
                const double z = 1.0 - (2.0 * index + 1.0) / count;
                const double turn = index * pi * (3.0 - std::sqrt(5.0));
                const double ring = std::sqrt(1.0 - z * z);
                flux += candelasTowards(emitter, {ring * std::cos(turn), ring * std::sin(turn), z}) * 4.0 *
                        pi / count;
            }
            // The engine's fit leaves a rect's far field 1.3% low.
            QCOMPARE_NEAR(valueOf(emittedFlux(emitter)).value() *
                              (emitter.kind == LightKind::Rect ? 0.987 : 1.0),
                          flux, 0.005);
        }
    }

    void takingTheAdviceGivesTheLuminaire()
    {
        for (const ActorKind kind : {ActorKind::SpotLight, ActorKind::RectLight}) {
            Actor actor = lightWithWasher(kind);
            QVERIFY(!adviceOnProfile(actor, newestEngine()).empty());
            for (int step = 0; step < 3 && !adviceOnProfile(actor, newestEngine()).empty(); ++step) {
                actor = adviceOnProfile(actor, newestEngine()).front().fixed;
            }
            QCOMPARE_NEAR(candelasTowards(emitterFor(actor), {0, -1, -1}), 1000.0, 1e-6);
            Scene scene;
            scene.add(actor);
            QVERIFY(valueOf(readProject(writeProject(scene))) == scene);
        }
    }

    void removingItKeepsThePeak()
    {
        Actor actor = lightWithWasher(ActorKind::PointLight);
        actor.light()->iesBrightnessScale = 0.5;
        removeProfile(actor, newestEngine());
        QCOMPARE_NEAR(candelasTowards(emitterFor(actor), {0, 0, 1}), 500.0, 1e-6);
    }
};

const Entry entry("profile_lights_test", runCases<ProfileLightsTest>);

} // namespace luxbench::test::profile_lights_test

#include "profile_lights_test.moc"
