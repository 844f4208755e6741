#pragma once

#include "core/base/image.h"
#include "core/base/quantity.h"

#include <Eigen/Core>

#include <cstdint>

namespace luxbench {

/// Linear, with Rec. 709 primaries.
using Rgb = Eigen::Array3d;

/// sRGB bytes, as a colour picker shows them.
struct Srgb8 {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    bool operator==(const Srgb8&) const = default;
};

double decodeSrgb(double encoded);
double encodeSrgb(double linear);
Rgb toLinear(Srgb8 colour);

Rgb rec709Weights();
double luminanceOf(const Rgb& colour);

/// A black body's colour at luminance 1, for 1000 to 15000 K. Blue is negative below about 1900 K.
Rgb blackBodyColour(Kelvin temperature);

using DisplayImage = Image<Srgb8>;

} // namespace luxbench
