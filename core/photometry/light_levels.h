#pragma once

#include "core/base/quantity.h"

namespace luxbench {

/// A grey card's albedo, and the level at which it looks like one.
inline constexpr double middleGrey = 0.18;

/// The solid angle in steradians of a cone whose half angle has this cosine.
double coneSolidAngle(double cosHalfAngle);

/// On a surface that faces an ideal point source.
Lux inverseSquare(Candelas intensity, Centimetres distance);

Nits matteLuminance(Lux illuminance, double albedo);
double toFootCandles(Lux illuminance);
Stops stopsOf(double ratio);
double ratioOf(Stops stops);

struct CameraSettings {
    double fStop = 0.0;
    double shutterSpeedPerSecond = 0.0; ///< 60 for 1/60 s
    double iso = 0.0;
};

Ev100 ev100FromCamera(const CameraSettings& camera);

enum class CameraControl { Aperture, Shutter, Iso };

/// `camera`, with one control moved so that it gives `wanted`.
CameraSettings cameraForEv100(CameraSettings camera, CameraControl control, Ev100 wanted);

/// What a hand-held incident meter (constant 250) reads.
Ev100 incidentMeterEv100(Lux illuminance);

} // namespace luxbench
