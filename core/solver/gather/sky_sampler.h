#pragma once

#include "core/solver/light_field.h"

namespace luxbench {

/// Aims rays where a sky's light comes from: through doors and windows, and at the bright parts of a
/// photograph. It refers to the sky.
class SkySampler {
public:
    /// Only the few portals that look largest from `focus` are used. `sky` may be null.
    SkySampler(const Emitter* sky, std::span<const Portal> portals, const Vec3& focus);

    /// One for each of the two ways that applies. The numbers are from 0 up to 1.
    [[nodiscard]] std::array<std::optional<Vec3>, 2> directionsFrom(const Vec3& point,
                                                                    const Vec3& numbers) const;
    /// Of both together.
    [[nodiscard]] double densityPerSteradian(const Vec3& point, const Vec3& direction) const;
    [[nodiscard]] bool isIdle() const { return portals_.empty() && photograph_ == nullptr; }

private:
    const Emitter* sky_;
    const SkyDome* photograph_ = nullptr;
    std::vector<Portal> portals_;
    std::vector<double> weightSums_; ///< Running, over the portals.
};

} // namespace luxbench
