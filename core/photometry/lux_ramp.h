#pragma once

#include "core/photometry/colour.h"

#include <array>

namespace luxbench {

/// The false colours of lux, from dark to bright. Lightness alone orders them, and amber stands out on all.
inline constexpr std::array<Srgb8, 8> luxRampColours{{{0x10, 0x11, 0x17},
                                                      {0x22, 0x1c, 0x3e},
                                                      {0x30, 0x2f, 0x70},
                                                      {0x2f, 0x51, 0x92},
                                                      {0x2a, 0x78, 0x9e},
                                                      {0x33, 0xa1, 0xa4},
                                                      {0x6c, 0xcb, 0xad},
                                                      {0xdc, 0xf4, 0xe0}}};

} // namespace luxbench
