#include "core/solver/gather/sky_sampler.h"

#include "core/base/maths.h"
#include "core/base/running_sums.h"

#include <algorithm>

namespace luxbench {

SkySampler::SkySampler(const Emitter* sky, std::span<const Portal> portals, const Vec3& focus) : sky_(sky)
{
    if (sky == nullptr) {
        return;
    }
    if (sky->sky && sky->sky->dome && sky->sky->dome->isPhotograph()) {
        photograph_ = sky->sky->dome.get();
    }
    constexpr std::size_t maxPortals = 8;
    constexpr double nearbyCm = 300.0;
    const auto weightOf = [&focus](const Portal& portal) {
        const Vec3 middle = portal.corner + (portal.side + portal.up) / 2.0;
        return portal.side.cross(portal.up).norm() / ((middle - focus).squaredNorm() + square(nearbyCm));
    };
    portals_.resize(std::min(portals.size(), maxPortals));
    std::ranges::partial_sort_copy(portals, portals_, std::greater(), weightOf, weightOf);
    double sum = 0.0;
    for (const Portal& portal : portals_) {
        weightSums_.push_back(sum += weightOf(portal));
    }
}

std::array<std::optional<Vec3>, 2> SkySampler::directionsFrom(const Vec3& point, const Vec3& numbers) const
{
    std::array<std::optional<Vec3>, 2> directions;
    if (!portals_.empty()) {
        const Portal& portal = portals_[indexAtShare(weightSums_, numbers.z())];
        directions[0] =
            (portal.corner + portal.side * numbers.x() + portal.up * numbers.y() - point).normalized();
    }
    if (photograph_ != nullptr) {
        directions[1] = sky_->axes * photograph_->brightDirection(numbers);
    }
    return directions;
}

double SkySampler::densityPerSteradian(const Vec3& point, const Vec3& direction) const
{
    double density =
        photograph_ != nullptr ? photograph_->densityPerSteradian(sky_->axes.transpose() * direction) : 0.0;
    for (std::size_t index = 0; index < portals_.size(); ++index) {
        const auto& [corner, side, up] = portals_[index];
        const Vec3 area = side.cross(up);
        const double facing = area.dot(direction);
        const double distance = std::abs(facing) > 1e-9 ? area.dot(corner - point) / facing : 0.0;
        const Vec3 within = point + direction * distance - corner;
        const Vec2 shares(within.dot(side) / side.squaredNorm(), within.dot(up) / up.squaredNorm());
        if (distance > 0.0 && shares.minCoeff() >= -1e-9 && shares.maxCoeff() <= 1.0 + 1e-9) {
            const double chance =
                (weightSums_[index] - (index > 0 ? weightSums_[index - 1] : 0.0)) / weightSums_.back();
            density += chance * square(distance) / std::abs(facing);
        }
    }
    return density;
}

} // namespace luxbench
