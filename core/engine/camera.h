#pragma once

#include "core/engine/exposure_settings.h"

namespace luxbench {

enum class CameraKind { Cine, Plain, SceneCapture };

/// It looks along its own +X.
struct Camera {
    CameraKind kind = CameraKind::Cine;
    ExposureOverrides overrides;
    Fraction blendWeight{1.0};

    double focalLengthMm = 35.0;
    double sensorWidthMm = 23.76;
    double sensorHeightMm = 13.365;
    double aperture = 2.8;

    Degrees fieldOfView{90.0}; ///< For a camera with no lens of its own.
    double aspectRatio = 16.0 / 9.0;

    bool capturesEveryFrame = true;
    bool alwaysPersistsRenderingState = false;

    double minFocalLengthMm = 4.0;
    double maxFocalLengthMm = 1000.0;
    double minAperture = 1.2;
    double maxAperture = 22.0;
    Shared<Curve> biasCurve; ///< What its compensation curve's asset holds.

    bool operator==(const Camera&) const = default;
};

Degrees horizontalFieldOfView(const Camera& camera);
/// Width over height.
double aspectRatioOf(const Camera& camera);

/// What it lays over the volumes: a cine camera's aperture replaces the F-stop of its own settings.
ExposureOverrides exposureOverridesOf(const Camera& camera);

} // namespace luxbench
