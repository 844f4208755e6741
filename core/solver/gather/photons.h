#pragma once

#include "core/base/running_sums.h"
#include "core/solver/gather/light_picker.h"
#include "core/solver/light_field.h"
#include "core/solver/rays/sampling.h"

namespace luxbench {

/// A lit spot on a surface, found by following a ray from a light.
struct Photon {
    std::size_t emitter = 0;
    Vec3 point;
    Vec3 normal;
    double reflectedLux = 0.0;
    double densityPerSquareCm = 0.0; ///< How likely it was to land just there.
    Rgb tint = Rgb::Ones();          ///< Of the surface. `reflectedLux` has only its albedo.
};

/// Shoots rays from the local lights, mostly from those near a focus. A lamp close to a wall makes a small,
/// bright spot that rays from a meter seldom find, and that these find every time.
class PhotonSource {
public:
    PhotonSource(const LightField& field, const Vec3& focus);

    static constexpr std::size_t dimensions = 6;

    [[nodiscard]] std::optional<Photon> shoot(const Sample& sample, std::size_t dimension) const;

    /// The density that a photon from this point of a source has on a surface that sees it.
    [[nodiscard]] double densityPerSquareCm(std::size_t emitter, const Vec3& source, const Vec3& point,
                                            const Vec3& normal) const;

private:
    const LightField& field_;
    std::vector<double> weightSums_; ///< Running, over the emitters.
};

} // namespace luxbench
