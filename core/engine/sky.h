#pragma once

#include "core/engine/light.h"

#include <optional>
#include <string_view>

namespace luxbench {

inline constexpr std::string_view stockDaylightCubemap =
    "/Engine/MapTemplates/Sky/DaylightAmbientCubemap.DaylightAmbientCubemap";

bool usesStockCubemap(const Light& sky);

/// RGB lux on open level ground at Intensity 1. A captured sky, or any cubemap but the stock one, has
/// none until the artist gives it a luminance.
std::optional<Rgb> skyIlluminanceFacingUp(const Light& sky);

} // namespace luxbench
