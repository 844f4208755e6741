#pragma once

#include "core/engine/light.h"

#include <optional>
#include <string_view>

namespace luxbench {

inline constexpr std::string_view stockDaylightCubemap =
    "/Engine/MapTemplates/Sky/DaylightAmbientCubemap.DaylightAmbientCubemap";

bool usesStockCubemap(const Light& sky);
bool capturesScene(const Light& sky);
/// Empty unless it uses a cubemap that was read.
Shared<SkyDome> pictureOfSky(const Light& sky);

/// RGB lux on open level ground at Intensity 1. A captured sky, or a cubemap that was not read, has none
/// until the artist gives it a luminance. For a captured atmosphere, see SceneLighting.
std::optional<Rgb> skyIlluminanceFacingUp(const Light& sky);

} // namespace luxbench
