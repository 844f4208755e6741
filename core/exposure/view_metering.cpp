#include "core/exposure/view_metering.h"

#include "core/exposure/view_exposure.h"

namespace luxbench {

ExposureSettings withWideHistogram(ExposureSettings settings)
{
    // From well below starlight to a white surface in the sun, many times over.
    settings[ExposureField::HistogramLogMin] = -16.0;
    settings[ExposureField::HistogramLogMax] = 24.0;
    return settings;
}

std::optional<Nits> averageSeen(const LightField& field, const View& view, ExposureSettings settings,
                                const ProjectSettings& project, const std::stop_token& stop)
{
    return meterAverage(field, {view, withWideHistogram(std::move(settings))}, project, stop);
}

} // namespace luxbench
