#pragma once

#include "core/base/geometry.h"
#include "core/engine/exposure_settings.h"

namespace luxbench {

/// What Scene Color Tint and the white balance do to a colour before the tone curve. The balance is a
/// Bradford adaptation between black bodies, which only approximates the engine's.
Matrix3 colourBalanceOf(const ExposureSettings& settings);

} // namespace luxbench
