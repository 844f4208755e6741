#pragma once

#include "core/base/image.h"
#include "core/engine/sky_dome.h"
#include "core/formats/assets/tags.h"
#include "core/photometry/colour.h"
#include "core/photometry/light_profile.h"

#include <optional>

namespace luxbench {

/// Blue, green, red and alpha.
using Bgra8 = std::array<std::uint8_t, 4>;

/// The largest mip of a texture of the format TSF_BGRA8.
Result<Image<Bgra8>> readTexture(const Package& package, ObjectIndex texture);

/// The small picture that the Content Browser shows. Empty if none was saved, or it cannot be read.
std::optional<Image<Bgra8>> thumbnailOf(const Package& package);

/// Over the middle `share` of its width and of its height.
Rgb meanColourOf(const Image<Bgra8>& image, double share = 1.0, bool isSrgb = true);

/// A TextureLightProfile, as the engine looks it up.
Result<LightProfile> readIesAsset(const Package& package, ObjectIndex texture);

/// A TextureCube that was imported from a longitude-latitude picture. Six faces are refused: their order is
/// not known.
Result<SkyDome> readCubemap(const Package& package, ObjectIndex texture);

} // namespace luxbench
