#include "core/photometry/light_levels.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

double coneSolidAngle(double cosHalfAngle)
{
    return 2.0 * pi * (1.0 - cosHalfAngle);
}

Lux inverseSquare(Candelas intensity, Centimetres distance)
{
    return Lux(intensity.value() / square(distance.value() / centimetresPerMetre));
}

Nits matteLuminance(Lux illuminance, double albedo)
{
    return Nits(albedo * illuminance.value() / pi);
}

double toFootCandles(Lux illuminance)
{
    constexpr double metresPerFoot = 0.3048;
    return illuminance.value() * square(metresPerFoot);
}

Stops stopsOf(double ratio)
{
    return Stops(std::log2(ratio));
}

double ratioOf(Stops stops)
{
    return std::exp2(stops.value());
}

Ev100 ev100FromCamera(const CameraSettings& camera)
{
    return Ev100(std::log2(square(camera.fStop) * camera.shutterSpeedPerSecond * 100.0 / camera.iso));
}

CameraSettings cameraForEv100(CameraSettings camera, CameraControl control, Ev100 wanted)
{
    const double ratio = std::exp2((wanted - ev100FromCamera(camera)).value());
    switch (control) {
    case CameraControl::Aperture:
        camera.fStop *= std::sqrt(ratio);
        break;
    case CameraControl::Shutter:
        camera.shutterSpeedPerSecond *= ratio;
        break;
    case CameraControl::Iso:
        camera.iso /= ratio;
        break;
    }
    return camera;
}

Ev100 incidentMeterEv100(Lux illuminance)
{
    return Ev100(std::log2(illuminance.value() / 2.5));
}

} // namespace luxbench
