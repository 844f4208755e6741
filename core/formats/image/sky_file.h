#pragma once

#include "core/engine/sky_dome.h"

namespace luxbench {

/// By its name: an .hdr or an .exr.
bool isSkyPicturePath(const std::string& path);

/// A longitude-latitude picture, whose values are taken as cd/m².
Result<SkyDome> readSkyPicture(std::string_view bytes, const std::string& name);
Result<SkyDome> loadSkyPicture(const std::string& path);

} // namespace luxbench
