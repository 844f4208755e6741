#pragma once

#include "core/solver/sight.h"

namespace luxbench {

/// The direct light at the middle of each pixel. Further looks along an object's edge borrow it, so that
/// only the edges of shadows cost shadow rays.
class NearbyLight {
public:
    NearbyLight() = default;
    NearbyLight(int width, int height) : spots_(width, height) {}

    void remember(std::size_t pixel, const Ray& ray, const Sight& sight);

    /// The mean of the pixels around that lie in the plane of `hit`. Empty if none does, or they differ much.
    [[nodiscard]] std::optional<Rgb> luxAt(std::size_t pixel, const Ray& ray, const SurfaceHit& hit) const;

private:
    struct Spot {
        Eigen::Vector3f fromEye = Eigen::Vector3f::Zero();
        Eigen::Vector3f normal = Eigen::Vector3f::Zero(); ///< Zero where there is no surface.
        Eigen::Array3f lux = Eigen::Array3f::Zero();
    };

    Image<Spot> spots_;
};

} // namespace luxbench
