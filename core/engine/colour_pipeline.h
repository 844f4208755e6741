#pragma once

#include "core/engine/exposure_settings.h"
#include "core/photometry/colour.h"

namespace luxbench {

/// The settings of the engine's tonemapper, with its defaults.
struct Tonemapper {
    FilmCurve film;
    double blueCorrection = 0.6;
    double expandGamut = 1.0;
};

Tonemapper tonemapperOf(const ExposureSettings& settings);

/// The linear display colour for an exposed one, on an SDR screen with neutral grading. It can pass 1 a
/// little. For a grey it is filmResponse.
Rgb tonemapped(const Tonemapper& tonemapper, const Rgb& exposed);

} // namespace luxbench
