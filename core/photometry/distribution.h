#pragma once

#include "core/base/quantity.h"
#include "core/photometry/light_profile.h"

#include <functional>

// What a luminaire's table of intensities amounts to. Between its angles it is bilinear.
namespace luxbench {

/// A direction in type C photometry.
struct ProfileAngles {
    Degrees vertical;   ///< From the nadir.
    Degrees horizontal; ///< Anticlockwise as seen from above, 0 to 360.
};

Candelas candelasAt(const LightProfile& profile, ProfileAngles angles);

/// In the vertical plane through `horizontal`: `fromNadir` runs from -180 to 180, and is negative on the
/// far side.
Candelas candelasInPlane(const LightProfile& profile, Degrees horizontal, Degrees fromNadir);

/// Where the intensity is greatest.
ProfileAngles peakDirection(const LightProfile& profile);

/// The mean intensity round the cone at one of the table's vertical angles.
Candelas ringMean(const LightProfile& profile, std::size_t verticalIndex);

Lumens fluxOf(const LightProfile& profile);
/// With each direction weighted by a function of the cosine of its vertical angle.
Lumens fluxOf(const LightProfile& profile, const std::function<double(double cosVertical)>& weight);

inline constexpr Fraction beamShare(0.5);
inline constexpr Fraction fieldShare(0.1);

/// Full angles, each between the outermost directions that reach a share of its plane's own peak.
struct Spread {
    Degrees alongC0;
    Degrees alongC90;

    [[nodiscard]] Degrees mean() const { return (alongC0 + alongC90) / 2.0; }
};

Spread spreadOf(const LightProfile& profile, Fraction share);

} // namespace luxbench
