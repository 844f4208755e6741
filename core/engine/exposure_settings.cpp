#include "core/engine/exposure_settings.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

using enum ExposureField;

MeteringMode ExposureSettings::method() const
{
    return static_cast<MeteringMode>(std::lround((*this)[Method]));
}

Stops ExposureSettings::bias() const
{
    return Stops((*this)[Bias] + (*this)[Offset]);
}

bool ExposureSettings::appliesPhysicalCamera() const
{
    return (*this)[ApplyPhysicalCamera] != 0.0;
}

CameraSettings ExposureSettings::camera() const
{
    // The engine floors the ISO; the other floors only keep the logarithm finite.
    return {.fStop = std::max((*this)[Aperture], 1e-6),
            .shutterSpeedPerSecond = std::max((*this)[ShutterSpeed], 1e-9),
            .iso = std::max((*this)[Iso], 1.0)};
}

FilmCurve ExposureSettings::film() const
{
    const ExposureSettings& self = *this;
    return {self[FilmSlope], self[FilmToe], self[FilmShoulder], self[FilmBlackClip], self[FilmWhiteClip]};
}

ExposureSettings engineDefaultExposure(bool hasExtendedRange)
{
    ExposureSettings settings;
    settings[Method] = static_cast<double>(MeteringMode::Histogram);
    settings[Bias] = 1.0;
    settings[MinBrightness] = hasExtendedRange ? -10.0 : 0.03;
    settings[MaxBrightness] = hasExtendedRange ? 20.0 : 8.0;
    settings[ApplyPhysicalCamera] = 1.0;
    settings[Aperture] = 4.0;
    settings[ShutterSpeed] = 60.0;
    settings[Iso] = 100.0;
    settings[SpeedUp] = 3.0;
    settings[SpeedDown] = 1.0;
    settings[LowPercent] = 10.0;
    settings[HighPercent] = 90.0;
    settings[HistogramLogMin] = hasExtendedRange ? -10.0 : -8.0;
    settings[HistogramLogMax] = hasExtendedRange ? 20.0 : 4.0;
    const FilmCurve film;
    settings[FilmSlope] = film.slope;
    settings[FilmToe] = film.toe;
    settings[FilmShoulder] = film.shoulder;
    settings[FilmBlackClip] = film.blackClip;
    settings[FilmWhiteClip] = film.whiteClip;
    settings[BlueCorrection] = 0.6;
    settings[ExpandGamut] = 1.0;
    settings[LocalHighlightContrast] = settings[LocalShadowContrast] = 1.0;
    settings[WhiteTemp] = 6500.0;
    settings[TintRed] = settings[TintGreen] = settings[TintBlue] = 1.0;
    return settings;
}

ExposureOverrides projectExposure(const ProjectSettings& project)
{
    ExposureOverrides overrides;
    overrides[Offset] = project.exposureOffset;
    if (project.exposureBias) {
        overrides[Bias] = project.exposureBias->value();
    }
    if (project.engine->hasLocalExposure) {
        overrides[LocalHighlightContrast] = project.localHighlightContrast;
        overrides[LocalShadowContrast] = project.localShadowContrast;
    }
    if (!project.hasAutoExposure) {
        // Meant to lock the white point at 1, but converted to EV100 with the old constant 1.2.
        overrides[MinBrightness] = overrides[MaxBrightness] =
            project.hasExtendedRange ? -std::log2(1.2) : 1.0;
    } else if (project.meteringMode) {
        overrides[Method] = static_cast<double>(*project.meteringMode);
    }
    return overrides;
}

ExposureSettings volumeDefaultExposure(const ProjectSettings& project)
{
    ExposureSettings settings = engineDefaultExposure(project.hasExtendedRange);
    settings[Bias] = project.exposureBias.value_or(settings.bias()).value();
    return settings;
}

void blend(ExposureSettings& settings, const ExposureOverrides& overrides, Fraction weight)
{
    for (const ExposureField field : blendedFields) {
        const std::optional<double>& value = overrides[field];
        if (value && weight > Fraction(0.0)) {
            settings[field] = std::lerp(settings[field], *value, isDiscrete(field) ? 1.0 : weight.value());
        }
    }
}

} // namespace luxbench
