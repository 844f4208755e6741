#include "core/exposure/auto_exposure.h"

#include "core/engine/exposure.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

constexpr double lastBin = histogramBins - 1.0;

/// Where each bin's pixels lie on average, in bins. With it, their width does not round the average.
using BinCentres = std::array<double, histogramBins>;

BinCentres fillHistogram(Histogram& histogram, const LinearImage& luminance, bool countsBlack)
{
    const double bottom = std::log2(histogram.least.value());
    const double binsPerStop = lastBin / std::log2(histogram.most / histogram.least);
    BinCentres centres{};
    double count = 0.0;
    for (const auto& [red, green, blue] : luminance.pixels) {
        const double value = (static_cast<double>(red) + green + blue) / 3.0;
        if (value > 0.0 || countsBlack) {
            const double place =
                value > 0.0 ? std::clamp((std::log2(value) - bottom) * binsPerStop, 0.0, lastBin) : 0.0;
            const auto bin = static_cast<std::size_t>(std::lround(place));
            histogram.shares[bin] += 1.0;
            centres[bin] += place;
            count += 1.0;
        }
    }
    for (std::size_t bin = 0; bin < histogramBins; ++bin) {
        centres[bin] /= std::max(histogram.shares[bin], 1.0);
        histogram.shares[bin] /= std::max(count, 1.0);
    }
    return centres;
}

/// The geometric mean between two percentiles, given as shares. Marks what it takes as metered.
Nits averageBetween(Histogram& histogram, const BinCentres& centres, double low, double high)
{
    double below = 0.0;
    double weight = 0.0;
    double weightedBins = 0.0;
    for (std::size_t bin = 0; bin < histogramBins; ++bin) {
        const double through = below + histogram.shares[bin];
        histogram.metered[bin] = std::clamp(through, low, high) - std::clamp(below, low, high);
        weight += histogram.metered[bin];
        weightedBins += histogram.metered[bin] * centres[bin];
        below = through;
    }
    return weight > 0.0 ? histogram.luminanceOfBin(weightedBins / weight) : Nits();
}

} // namespace

Nits Histogram::luminanceOfBin(double bin) const
{
    return least * std::pow(most / least, bin / lastBin);
}

Histogram emptyHistogram(const ExposureSettings& settings, const ProjectSettings& project)
{
    // The ends are EV100 with the extended range on and log2 cd/m² with it off, where EV100 0 is 1 cd/m².
    const double top = std::clamp(settings[ExposureField::HistogramLogMax], -100.0, 100.0);
    const double bottom = std::clamp(settings[ExposureField::HistogramLogMin], -101.0, top - 1.0);
    return {whitePointFromEv100(Ev100(bottom), project), whitePointFromEv100(Ev100(top), project)};
}

MeteredExposure meterExposure(const LinearImage& luminance, const ExposureSettings& settings,
                              const ProjectSettings& project)
{
    MeteredExposure exposure{settings, emptyHistogram(settings, project)};
    const bool isBasic = settings.method() == MeteringMode::Basic;
    const BinCentres centres = fillHistogram(exposure.histogram, luminance, isBasic);
    const auto shareAt = [&settings](ExposureField field) {
        return std::clamp(settings[field], 1.0, 99.0) / 100.0;
    };
    const double high = isBasic ? 1.0 : shareAt(ExposureField::HighPercent);
    const double low = isBasic ? 0.0 : std::min(shareAt(ExposureField::LowPercent), high - 1e-6);
    exposure.average = averageBetween(exposure.histogram, centres, low, high);
    exposure.whitePoint = adaptedWhitePoint(whitePointRange(settings, project), exposure.average);
    exposure.ev100 = ev100FromWhitePoint(exposure.whitePoint, project);
    exposure.scale = exposureScale(exposure.whitePoint, biasAt(exposure.average, settings, project));
    exposure.heldBack = Stops((exposure.ev100 - ev100OfLuminance(exposure.average, project)).value());
    return exposure;
}

Message causeOf(const MeteredExposure& exposure, const ProjectSettings& project)
{
    const bool isManual = exposure.settings.method() == MeteringMode::Manual;
    if (exposure.average == Nits()) {
        return translatable("core", "nothing lit in view");
    }
    const Message cause = isManual ? translatable("core", "manual")
                          : whitePointRange(exposure.settings, project).isFixed()
                              ? translatable("core", "fixed")
                          : exposure.heldBack > Stops() ? translatable("core", "held at Min")
                                                        : translatable("core", "held at Max");
    const std::string stops = fmt::format("{:.1f}", std::abs(exposure.heldBack.value()));
    if (stops == "0.0") {
        return whitePointRange(exposure.settings, project).isFixed() ? cause : translatable("core", "auto");
    }
    return (exposure.heldBack > Stops() ? translatable("core", "%1, %2 stops darker than auto")
                                        : translatable("core", "%1, %2 stops brighter than auto"))
        .arg(cause)
        .arg(stops);
}

Ev100 ev100OfLuminance(Nits luminance, const ProjectSettings& project)
{
    return ev100FromWhitePoint(luminance / middleGrey, project);
}

Stops stopsFromMiddleGrey(Nits luminance, const MeteredExposure& exposure)
{
    return stopsOf(luminance.value() * exposure.scale / middleGrey);
}

ExposureSettings withFixedEv100(ExposureSettings settings, Ev100 ev100, const ProjectSettings& project)
{
    if (settings.method() == MeteringMode::Manual) {
        settings[ExposureField::Method] = static_cast<double>(MeteringMode::Histogram);
    }
    settings[ExposureField::MinBrightness] = settings[ExposureField::MaxBrightness] =
        limitFromEv100(ev100, project);
    settings[ExposureField::Bias] = settings[ExposureField::Offset] = 0.0;
    settings.biasCurve = {};
    return settings;
}

ExposureOverrides overridesThatLock(const MeteredExposure& exposure, const ProjectSettings& project)
{
    const Ev100 rounded(std::round(exposure.ev100.value() * 100.0) / 100.0);
    ExposureOverrides overrides;
    overrides[ExposureField::MinBrightness] = overrides[ExposureField::MaxBrightness] =
        limitFromEv100(rounded, project);
    return overrides;
}

} // namespace luxbench
