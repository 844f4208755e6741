#pragma once

#include "core/base/message.h"
#include "core/engine/exposure_settings.h"
#include "core/photometry/colour.h"

// Exposure from a picture in cd/m², as the engine meters it.
namespace luxbench {

inline constexpr std::size_t histogramBins = 64;

/// How much of a picture lies at each of 64 luminances, in equal ratios from `least` to `most`.
struct Histogram {
    Nits least;
    Nits most;
    /// Of the pixels that count. They add up to 1, or to 0 in a black picture.
    std::array<double, histogramBins> shares{};
    /// The part of each share that goes into the average.
    std::array<double, histogramBins> metered{};

    [[nodiscard]] Nits luminanceOfBin(double bin) const;
};

/// With the range that HistogramLogMin and HistogramLogMax give it.
Histogram emptyHistogram(const ExposureSettings& settings, const ProjectSettings& project);

struct MeteredExposure {
    ExposureSettings settings;
    Histogram histogram;
    Nits average;       ///< Metered in Manual too, which then ignores it.
    Nits whitePoint;    ///< After the clamp and before the compensation.
    Ev100 ev100;        ///< Of the white point.
    double scale = 1.0; ///< Tone-curve input for each cd/m².
    Stops heldBack;     ///< How far the white point is from where the average would put it.
};

/// Once the eye has adapted.
MeteredExposure meterExposure(const LinearImage& luminance, const ExposureSettings& settings,
                              const ProjectSettings& project);

/// What decided the exposure, in a few words.
Message causeOf(const MeteredExposure& exposure, const ProjectSettings& project);

/// The EV100 at which auto exposure would settle on a view of this one luminance.
Ev100 ev100OfLuminance(Nits luminance, const ProjectSettings& project);

/// How far above middle grey this luminance enters the tone curve.
Stops stopsFromMiddleGrey(Nits luminance, const MeteredExposure& exposure);

/// As the editor's viewport fixes it: compensation is ignored.
ExposureSettings withFixedEv100(ExposureSettings settings, Ev100 ev100, const ProjectSettings& project);

/// What keeps the exposure at its present level, wherever the camera looks.
ExposureOverrides overridesThatLock(const MeteredExposure& exposure, const ProjectSettings& project);

} // namespace luxbench
