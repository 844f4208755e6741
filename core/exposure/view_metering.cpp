#include "core/exposure/view_metering.h"

#include "core/exposure/view_exposure.h"

namespace luxbench {

std::optional<Nits> averageSeen(const LightField& field, const View& view, ExposureSettings settings,
                                const ProjectSettings& project, const std::stop_token& stop)
{
    if (!field.geometry) {
        return std::nullopt;
    }
    // From well below starlight to a white surface in the sun, many times over.
    settings[ExposureField::HistogramLogMin] = -16.0;
    settings[ExposureField::HistogramLogMax] = 24.0;
    constexpr int pixelsAcross = 48;
    const std::optional<ViewExposure> seen =
        meterView(field, view, settings, project, pixelsAcross, {.stop = stop});
    return seen && seen->seesSurface ? std::optional(seen->exposure.average) : std::nullopt;
}

} // namespace luxbench
