#pragma once

#include "core/engine/exposure_settings.h"
#include "core/metering/perspective.h"
#include "core/solver/light_field.h"

#include <stop_token>

namespace luxbench {

/// With a histogram so wide that nothing is lost at its ends.
ExposureSettings withWideHistogram(ExposureSettings settings);

/// The average luminance that auto exposure would meter in a small picture, if its histogram had no ends.
/// Empty where the view shows no known surface.
std::optional<Nits> averageSeen(const LightField& field, const View& view, ExposureSettings settings,
                                const ProjectSettings& project, const std::stop_token& stop);

} // namespace luxbench
