#include "core/metering/nearby_light.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

void NearbyLight::remember(std::size_t pixel, const Ray& ray, const Sight& sight)
{
    if (sight.hit) {
        spots_.pixels[pixel] = {(sight.hit->point - ray.origin).cast<float>(),
                                sight.hit->normal.cast<float>(), sight.directLux.min(1e30).cast<float>()};
    }
}

std::optional<Rgb> NearbyLight::luxAt(std::size_t pixel, const Ray& ray, const SurfaceHit& hit) const
{
    constexpr float minCosine = 0.995F;
    constexpr float maxSlope = 0.1F;
    constexpr float maxSpread = 0.2F;
    const Eigen::Vector3f point = (hit.point - ray.origin).cast<float>();
    const Eigen::Vector3f normal = hit.normal.cast<float>();
    const int column = static_cast<int>(pixel % static_cast<std::size_t>(spots_.width));
    const int row = static_cast<int>(pixel / static_cast<std::size_t>(spots_.width));
    Eigen::Array3f sum = Eigen::Array3f::Zero();
    Eigen::Array3f least = Eigen::Array3f::Constant(INFINITY);
    Eigen::Array3f most = Eigen::Array3f::Zero();
    int count = 0;
    for (int y = std::max(row - 1, 0); y <= std::min(row + 1, spots_.height - 1); ++y) {
        for (int x = std::max(column - 1, 0); x <= std::min(column + 1, spots_.width - 1); ++x) {
            const Spot& spot = spots_.at(x, y);
            const Eigen::Vector3f offset = spot.fromEye - point;
            if (spot.normal.dot(normal) > minCosine &&
                std::abs(offset.dot(normal)) <= maxSlope * offset.norm()) {
                sum += spot.lux;
                least = least.min(spot.lux);
                most = most.max(spot.lux);
                ++count;
            }
        }
    }
    if (count == 0 || (most - least).maxCoeff() > maxSpread * most.maxCoeff()) {
        return std::nullopt;
    }
    return sum.cast<double>() / count;
}

} // namespace luxbench
