#pragma once

#include "core/photometry/colour.h"

namespace luxbench {

/// The surface in the middle of a pixel.
struct SurfacePatch {
    std::array<float, 3> fromEye{};
    std::array<float, 3> normal{}; ///< Zero where there is no surface.
    float albedo = 0.0F;
};

/// Blurs `light` over about `radiusPixels`, but only along each surface, never across an edge or a corner.
LinearImage smoothedAlongSurfaces(LinearImage light, const Image<SurfacePatch>& surfaces,
                                  double radiusPixels);

} // namespace luxbench
