#include "core/engine/camera.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

/// Only to keep a damaged file's lens from dividing by zero.
constexpr double leastLengthMm = 1e-3;

/// The least wins where the limits cross.
double withinLens(double value, double least, double most)
{
    return std::max(std::min(value, most), least);
}

} // namespace

Degrees horizontalFieldOfView(const Camera& camera)
{
    const Degrees angle =
        camera.kind == CameraKind::Cine
            ? fromRadians(2.0 *
                          std::atan2(camera.sensorWidthMm,
                                     2.0 * std::max(withinLens(camera.focalLengthMm, camera.minFocalLengthMm,
                                                               camera.maxFocalLengthMm),
                                                    leastLengthMm)))
            : camera.fieldOfView;
    return std::clamp(angle, Degrees(0.001), Degrees(179.0));
}

double aspectRatioOf(const Camera& camera)
{
    const double ratio = camera.kind == CameraKind::Cine
                             ? camera.sensorWidthMm / std::max(camera.sensorHeightMm, leastLengthMm)
                             : camera.aspectRatio;
    return std::clamp(ratio, 0.1, 10.0);
}

ExposureOverrides exposureOverridesOf(const Camera& camera)
{
    ExposureOverrides overrides = camera.overrides;
    if (camera.kind == CameraKind::Cine) {
        overrides[ExposureField::Aperture] =
            withinLens(camera.aperture, camera.minAperture, camera.maxAperture);
    }
    return overrides;
}

} // namespace luxbench
