#pragma once

#include "core/engine/colour_pipeline.h"
#include "core/photometry/colour.h"

namespace luxbench {

/// The tonemapper as a cube of colours to interpolate in, which is how the engine applies it too.
/// A picture visits few of them, so each is worked out when it is first needed.
class FilmTable {
public:
    explicit FilmTable(const Tonemapper& tonemapper);

    /// No channel may be negative.
    Srgb8 lookUp(const LinearPixel& exposed);

private:
    using Levels = std::array<float, 3>;

    const Levels& node(std::size_t index);

    Tonemapper tonemapper_;
    std::vector<Levels> nodes_; ///< sRGB, 0 to 255; negative until worked out.
};

} // namespace luxbench
