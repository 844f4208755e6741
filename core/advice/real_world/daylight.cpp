#include "core/advice/real_world/daylight.h"

#include "core/base/maths.h"
#include "core/engine/sky.h"
#include "core/scene/edits/edits.h"
#include "core/scene/lighting.h"
#include "core/scene/scene_lighting.h"

#include <fmt/format.h>

#include <cmath>

namespace luxbench {
namespace {

bool isOn(const Actor& actor, ActorKind kind)
{
    return actor.kind() == kind && isLightOn(*actor.light());
}

Vec3 placeAbove(const Scene& scene, double offsetCm)
{
    return scene.workPlane.centre() + Vec3(offsetCm, 0.0, 400.0);
}

Rgb airFactorOf(const Scene& scene, const Light& sun, Degrees elevation)
{
    const Atmosphere* air = scene.atmosphere();
    return sun.isAtmosphereSun && air != nullptr ? sunFactor(*air, elevation, scene.engine()) : Rgb::Ones();
}

/// What a meter with this normal gets of what the light gives to one that faces it.
double facingShare(const Actor& actor, const Vec3& normal, const EngineVersion& engine)
{
    Emitter emitter = makeEmitter(*actor.light(), actor.transform, engine);
    emitter.strength = 1.0;
    return illuminance(emitter, Vec3::Zero(), normal).value();
}

Result<void> setIntensity(Actor& actor, double intensity, const EngineVersion& engine)
{
    if (actor.light()->isLocked) {
        return failure(translatable("core", "%1 is locked").arg(actor.label));
    }
    return editProperty(actor, propertyFor(PropertyId::Intensity), intensity, engine);
}

Result<void> setSun(DaylightAnswer& answer, Lux wanted, const Vec3& normal)
{
    Scene& scene = answer.proposal.scene;
    const EngineVersion& engine = scene.engine();
    Actor& sun = *scene.find(answer.sun);
    const Degrees elevation = sunElevation(sun.transform.rotation);
    const Rgb air = airFactorOf(scene, *sun.light(), elevation);
    answer.transmittance = engineLuminanceOf(air, engine);
    const double luxPerIntensity =
        engineLuminanceOf(air * colourOf(*sun.light(), engine), engine) * facingShare(sun, normal, engine);
    if (wanted > Lux() && (luxPerIntensity < 1e-3 || elevation < Degrees())) {
        return failure(translatable("core", "at %1° the sun is too low or too dark to give that: raise it")
                           .arg(elevation));
    }
    answer.sunIntensity = wanted > Lux() ? wanted.value() / luxPerIntensity : 0.0;
    constexpr double twiceBrightestSunlight = 240000.0;
    if (answer.sunIntensity > twiceBrightestSunlight) {
        answer.proposal.notes.push_back(translatable(
            "core",
            "That is over twice the brightest real sunlight. Was the sun higher when it was metered?"));
    }
    return setIntensity(sun, answer.sunIntensity, engine);
}

Result<void> setSky(DaylightAnswer& answer, Lux wanted, const Vec3& normal)
{
    Scene& scene = answer.proposal.scene;
    Actor& sky = *scene.find(answer.sky);
    Actor atOne = sky;
    atOne.light()->intensity = 1.0;
    const std::optional<Emitter> emitter = SceneLighting(scene).emitterFor(atOne);
    if (!emitter) {
        answer.proposal.notes.push_back(
            translatable(
                "core",
                "%1 stays: what it captures cannot be known. Give it a luminance in Details, or the stock daylight cubemap.")
                .arg(sky.label));
        return {};
    }
    const double luxPerIntensity = illuminance(*emitter, Vec3::Zero(), normal).value() *
                                   engineLuminanceOf(emitter->colour, scene.engine());
    if (luxPerIntensity <= 0.0) {
        return failure(translatable("core", "%1 is black").arg(sky.label));
    }
    answer.skyIntensity = wanted.value() / luxPerIntensity;
    return setIntensity(sky, *answer.skyIntensity, scene.engine());
}

Message describeDaylight(const DaylightAnswer& answer)
{
    const Scene& scene = answer.proposal.scene;
    const Message sun =
        answer.sunIntensity == 0.0 ? translatable("core", "No sun")
        : answer.transmittance == 1.0
            ? translatable("core", "Sun Intensity %1 lx").arg(answer.sunIntensity)
            : (scene.engine().sunIntensityIsAboveAir
                   ? translatable("core", "Sun Intensity %1 lx above the atmosphere, of which %2% arrives")
                   : translatable("core", "Sun Intensity %1 lx with the sun overhead, of which %2% arrives"))
                  .arg(answer.sunIntensity)
                  .arg(100.0 * answer.transmittance);
    return answer.skyIntensity
               ? translatable("core", "%1; sky light Intensity %2.").arg(sun).arg(*answer.skyIntensity)
               : translatable("core", "%1.").arg(sun);
}

Message weightsNote(const EngineVersion& engine)
{
    const Rgb weights = luminanceWeightsOf(engine);
    return (engine.usesRec709Luminance
                ? translatable("core", "With the luminance weights of Unreal %1: %2 (Rec. 709).")
                : translatable(
                      "core",
                      "With the luminance weights of Unreal %1: %2. Lux here is Rec. 709, and reads up to 2% off."))
        .arg(engine.name)
        .arg(fmt::format("{:.4g}, {:.4g}, {:.3g}", weights[0], weights[1], weights[2]));
}

} // namespace

const Actor* sunOf(const Scene& scene)
{
    const Actor* sun = nullptr;
    for (const Actor& actor : scene.actors) {
        if (isOn(actor, ActorKind::DirectionalLight) &&
            (sun == nullptr || (actor.light()->isAtmosphereSun && !sun->light()->isAtmosphereSun))) {
            sun = &actor;
        }
    }
    return sun;
}

ActorId ensureSun(Scene& scene)
{
    if (const Actor* sun = sunOf(scene)) {
        return sun->id;
    }
    const ActorId sun = placeActor(scene, ActorKind::DirectionalLight, placeAbove(scene, 0.0));
    scene.find(sun)->light()->isAtmosphereSun = true;
    if (scene.atmosphere() == nullptr) {
        placeActor(scene, ActorKind::SkyAtmosphere, Vec3::Zero());
    }
    return sun;
}

Result<DaylightAnswer> calibrateDaylight(const Scene& scene, const DaylightRequest& request)
{
    if (request.inShade < Lux() || request.inShade > request.inSun) {
        return failure(translatable("core", "the shade must be from 0 up to the reading in the sun"));
    }
    DaylightAnswer answer;
    answer.proposal = {scene, {weightsNote(scene.engine())}};
    Scene& result = answer.proposal.scene;
    Vec3 normal = Vec3::UnitZ();
    if (request.inSun > request.inShade || sunOf(scene) != nullptr) {
        answer.sun = ensureSun(result);
        Rotator& rotation = result.find(answer.sun)->transform.rotation;
        if (request.elevation && std::abs((*request.elevation - sunElevation(rotation)).value()) > 1e-6) {
            rotation.pitch = *request.elevation * -1.0;
        }
        normal = request.facesSun ? Vec3(-forwardOf(rotation)) : normal;
        if (const Result<void> set = setSun(answer, request.inSun - request.inShade, normal); !set) {
            return failure(set);
        }
    }
    if (const Actor* sky = SceneLighting(scene).sky(); sky != nullptr || request.inShade > Lux()) {
        answer.sky =
            sky != nullptr ? sky->id : placeActor(result, ActorKind::SkyLight, placeAbove(scene, 150.0));
        if (const Result<void> set = setSky(answer, request.inShade, normal); !set) {
            return failure(set);
        }
    }
    for (const Actor& actor : scene.actors) {
        const bool isDaylight = isOn(actor, ActorKind::DirectionalLight);
        if (isDaylight && actor.id != answer.sun) {
            answer.proposal.notes.push_back(
                translatable("core", "%1 stays, and adds to that.").arg(actor.label));
        }
    }
    answer.sentence = describeDaylight(answer);
    return answer;
}

SunSample sunAt(const Scene& scene, const Actor& sun, Degrees elevation)
{
    const Rgb colour = colourOf(*sun.light(), scene.engine()) * airFactorOf(scene, *sun.light(), elevation);
    const Lux facing(sun.light()->intensity * engineLuminanceOf(colour, scene.engine()));
    return {elevation, facing, facing * saturate(std::sin(toRadians(elevation))), colour};
}

Rgb luminanceWeightsOf(const EngineVersion& engine)
{
    return {engineLuminanceOf({1.0, 0.0, 0.0}, engine), engineLuminanceOf({0.0, 1.0, 0.0}, engine),
            engineLuminanceOf({0.0, 0.0, 1.0}, engine)};
}

} // namespace luxbench
