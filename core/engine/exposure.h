#pragma once

#include "core/engine/exposure_settings.h"

namespace luxbench {

/// The white point is the scene luminance that enters the tone curve as 1, before compensation.
Nits whitePointFromEv100(Ev100 ev100, const ProjectSettings& project);
Ev100 ev100FromWhitePoint(Nits whitePoint, const ProjectSettings& project);

/// Min and Max Brightness are EV100 with the extended range on, and the white point itself with it off.
Nits whitePointFromLimit(double limit, const ProjectSettings& project);
double limitFromEv100(Ev100 ev100, const ProjectSettings& project);

struct WhitePointRange {
    Nits least;
    Nits most;
    [[nodiscard]] bool isFixed() const { return least == most; }
};

WhitePointRange whitePointRange(const ExposureSettings& settings, const ProjectSettings& project);

/// Once the eye has adapted to a view of this average luminance.
Nits adaptedWhitePoint(const WhitePointRange& range, Nits averageLuminance);

/// The compensation with its curve, in a view of this average luminance. Manual leaves the curve out.
Stops biasAt(Nits averageLuminance, const ExposureSettings& settings, const ProjectSettings& project);

/// The mode that r.EyeAdaptation.MethodOverride forces on every view, if any.
std::optional<MeteringMode> forcedMethodOf(const ProjectSettings& project);

/// Tone-curve input for each cd/m² of the scene.
double exposureScale(Nits whitePoint, Stops bias);

/// The EV100 that puts an 18% card under `illuminance` on middle grey.
Ev100 ev100ForMiddleGrey(Lux illuminance, Stops bias, const ProjectSettings& project);

/// Why the engine would ignore this field; empty if it counts.
Message whyIgnored(ExposureField field, const ExposureSettings& settings);
Message whyLensAttenuationIsIgnored(const ProjectSettings& project);

} // namespace luxbench
