#include "core/advice/real_world/photograph.h"

#include "core/advice/placing/lamps.h"
#include "core/advice/real_world/datasheet.h"
#include "core/engine/units.h"
#include "core/exposure/exposure_stack.h"
#include "core/exposure/grey_card.h"
#include "core/scene/lighting.h"
#include "core/solver/beam.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace luxbench {
namespace {

ActorId addKey(Scene& scene, Centimetres distance)
{
    const Vec3 location = scene.workPlane.centre() + distance.value() * Vec3::UnitZ();
    Light light = blankLamp(LampShape::Spot, scene.project);
    light.intensity = 1.0;
    light.unit = IntensityUnit::Candelas;
    light.outerCone = Degrees(30.0);
    reachWorkPlane(light, scene, location);
    return addLamp(scene,
                   convertedTo(light, scene.project.usableDefaultUnit(), scene.engine()).value_or(light),
                   "Key", location);
}

/// In its own unit, and in candelas or lumens besides.
Message inTwoUnits(const Light& light, const EngineVersion& engine)
{
    const Result<Light> other = convertedTo(
        light, light.unit == IntensityUnit::Candelas ? IntensityUnit::Lumens : IntensityUnit::Candelas,
        engine);
    return other && !light.usesIesIntensity
               ? translatable("core", "%1 (%2)").arg(typedBrightness(light)).arg(typedBrightness(*other))
               : typedBrightness(light);
}

} // namespace

PhotographReading readPhotograph(const CameraSettings& camera, const ProjectSettings& project)
{
    PhotographReading reading{.ev100 = ev100FromCamera(camera)};
    reading.whitePoint = whitePointFromEv100(reading.ev100, project);
    // The meter's scale is in stops from whatever it reads as 1 lx.
    reading.incident = Lux(std::exp2((reading.ev100 - incidentMeterEv100(Lux(1.0))).value()));
    reading.middleGrey = middleGreyLux(reading.whitePoint, Stops());
    reading.greyCard = middleGrey * (reading.incident / reading.middleGrey);
    reading.compensation = stopsOf(reading.middleGrey / reading.incident);
    reading.greyCardAtDefault =
        reading.greyCard * ratioOf(exposureAt(Scene{.project = project}, Vec3::Zero()).settings.bias());
    reading.underSunny16 = Stops((ev100FromCamera(sunny16(camera.iso)) - reading.ev100).value());
    return reading;
}

Message describeVolume(const PhotographReading& reading)
{
    return translatable(
               "core",
               "EV100 %1, white point %2 cd/m²; an incident meter reads %3 lx. A Manual volume with this camera and compensation 0 reproduces it.")
        .arg(formatPlain(reading.ev100.value(), 4))
        .arg(reading.whitePoint)
        .arg(reading.incident);
}

Message describeGreyCard(const PhotographReading& reading)
{
    return translatable(
               "core",
               "A grey card then lands at %1 before the tone curve (%2 at the default compensation). Compensation %3 makes it 0.18.")
        .arg(reading.greyCard)
        .arg(reading.greyCardAtDefault)
        .arg(formatSigned(reading.compensation.value()));
}

Message describeSunny16(const CameraSettings& camera, const PhotographReading& reading)
{
    return (reading.underSunny16 >= Stops()
                ? translatable("core", "Sunny 16: full sun is f/16 at %1. This is %2 stops darker.")
                : translatable("core", "Sunny 16: full sun is f/16 at %1. This is %2 stops brighter."))
        .arg(formatShutter(sunny16(camera.iso).shutterSpeedPerSecond))
        .arg(std::abs(reading.underSunny16.value()));
}

std::vector<CameraSettings> equivalentExposures(const CameraSettings& camera)
{
    std::vector<CameraSettings> settings;
    for (const double fStop : {1.4, 2.0, 2.8, 4.0, 5.6, 8.0, 11.0, 16.0, 22.0}) {
        settings.push_back(cameraForEv100({fStop, camera.shutterSpeedPerSecond, camera.iso},
                                          CameraControl::Shutter, ev100FromCamera(camera)));
    }
    return settings;
}

CameraSettings sunny16(double iso)
{
    return {.fStop = 16.0, .shutterSpeedPerSecond = iso, .iso = iso};
}

std::string formatShutter(double speedPerSecond)
{
    // As a camera's dial marks them, in thirds of a stop: fractions of a second, and from 0.4 s seconds.
    constexpr std::array marks{0.4,  0.5,   0.6,   0.8,   1.,    1.3,   1.6,   2.,    2.5,   3.,    4.,
                               5.,   6.,    8.,    10.,   13.,   15.,   20.,   25.,   30.,   40.,   50.,
                               60.,  80.,   100.,  125.,  160.,  200.,  250.,  320.,  400.,  500.,  640.,
                               800., 1000., 1250., 1600., 2000., 2500., 3200., 4000., 5000., 6400., 8000.};
    const bool isFraction = speedPerSecond > 2.75;
    const double exact = isFraction ? speedPerSecond : 1.0 / speedPerSecond;
    const auto stopsOff = [exact](double mark) { return std::abs(std::log2(mark / exact)); };
    const double mark = std::ranges::min(marks, {}, stopsOff);
    const std::string number = formatPlain(stopsOff(mark) < 0.2 ? mark : std::round(exact));
    return (isFraction ? "1/" : "") + number + " s";
}

void setManualExposure(Scene& scene, const CameraSettings& camera, Stops compensation)
{
    using enum ExposureField;
    ExposureOverrides wanted;
    wanted[Method] = static_cast<double>(MeteringMode::Manual);
    wanted[ApplyPhysicalCamera] = 1.0;
    wanted[Aperture] = camera.fStop;
    wanted[ShutterSpeed] = camera.shutterSpeedPerSecond;
    wanted[Iso] = camera.iso;
    wanted[Bias] = compensation.value();
    setExposureAt(scene, viewpointOf(scene), wanted);
}

Result<KeyAnswer> proposeKey(const Scene& scene, ActorId key, Centimetres distance, Lux wanted)
{
    KeyAnswer answer;
    answer.proposal.scene = scene;
    const bool isNew = scene.find(key) == nullptr || !scene.find(key)->isLocalLight();
    Actor& actor = *answer.proposal.scene.find(isNew ? addKey(answer.proposal.scene, distance) : key);
    const std::optional<Emitter> emitter = emitterOf(actor, scene.project, nullptr);
    if (actor.light()->isLocked) {
        return failure(translatable("core", "%1 is locked").arg(actor.label));
    }
    if (emitter && keptAt(*emitter, distance) < Fraction(0.05)) {
        return failure(translatable("core", "the radius of %1, %2 cm, leaves next to nothing at %3 cm")
                           .arg(actor.label)
                           .arg(emitter->radius)
                           .arg(distance));
    }
    const Lux now = emitter ? onAxis(*emitter, distance) : Lux();
    if (now <= Lux()) {
        return failure(translatable("core", "%1 gives no known light along its axis").arg(actor.label));
    }
    if (std::abs(wanted / now - 1.0) > 1e-9) {
        *actor.light() = scaledBy(*actor.light(), wanted / now, scene.engine());
    }
    answer.key = actor.id;
    answer.sentence =
        translatable("core", "For %1 lx at %2 cm, %3 needs %4.")
            .arg(formatPlain(wanted.value(), wanted < Lux(1000.0) ? 4 : 6))
            .arg(distance)
            .arg(isNew ? translatable("core", "a new 30° spot") : Message::verbatim(actor.label))
            .arg(inTwoUnits(*actor.light(), scene.engine()));
    return answer;
}

} // namespace luxbench
