#include "core/metering/noise_filter.h"

#include <bit>

namespace luxbench {
namespace {

float dotOf(const std::array<float, 3>& a, const std::array<float, 3>& b)
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

bool areOneSurface(const SurfacePatch& a, const SurfacePatch& b)
{
    const std::array apart{b.fromEye[0] - a.fromEye[0], b.fromEye[1] - a.fromEye[1],
                           b.fromEye[2] - a.fromEye[2]};
    const float rise = dotOf(apart, a.normal);
    return a.albedo == b.albedo && dotOf(a.normal, b.normal) > 0.9F &&
           rise * rise <= 0.04F * dotOf(apart, apart);
}

/// Each pixel takes a quarter from the two that lie one step away. What it takes they lose, so the
/// picture's total light is kept.
void exchangeLight(LinearImage& light, const Image<SurfacePatch>& surfaces, int columnStep, int rowStep)
{
    const LinearImage before = light;
    for (int row = 0; row + rowStep < light.height; ++row) {
        for (int column = 0; column + columnStep < light.width; ++column) {
            const std::size_t one = light.indexOf(column, row);
            const std::size_t other = light.indexOf(column + columnStep, row + rowStep);
            if (!areOneSurface(surfaces.pixels[one], surfaces.pixels[other])) {
                continue;
            }
            for (std::size_t channel = 0; channel < 3; ++channel) {
                const float flow = 0.25F * (before.pixels[other][channel] - before.pixels[one][channel]);
                light.pixels[one][channel] += flow;
                light.pixels[other][channel] -= flow;
            }
        }
    }
}

} // namespace

LinearImage smoothedAlongSurfaces(LinearImage light, const Image<SurfacePatch>& surfaces, double radiusPixels)
{
    // Steps that double give a wide blur for few exchanges. The finest comes last, to hide their pattern.
    for (auto step = static_cast<int>(std::bit_floor(static_cast<unsigned>(radiusPixels))); step >= 1;
         step /= 2) {
        exchangeLight(light, surfaces, step, 0);
        exchangeLight(light, surfaces, 0, step);
    }
    exchangeLight(light, surfaces, 1, 0);
    exchangeLight(light, surfaces, 0, 1);
    return light;
}

} // namespace luxbench
