#pragma once

#include "core/base/result.h"
#include "core/photometry/colour.h"

namespace luxbench {

/// The bytes of an 8-bit RGB file.
Result<std::string> encodePng(const DisplayImage& image);
/// The bytes of a file of 32-bit floats, since the sun's luminance would overflow half floats.
Result<std::string> encodeExr(const LinearImage& image);

} // namespace luxbench
