#pragma once

#include "core/engine/exposure_settings.h"

namespace luxbench {

/// Where auto exposure stands `seconds` after it stood at `current`, with `target` held. Manual is there at
/// once.
Ev100 adaptedAfter(double seconds, Ev100 current, Ev100 target, const ExposureSettings& settings);

} // namespace luxbench
