#pragma once

#include "core/advice/presets/presets.h"
#include "core/scene/properties/property.h"

// Scales whose stretches are named after real things, so that a wrong order of magnitude shows.
namespace luxbench {

struct BandScale {
    std::vector<Band> bands; ///< Rising, in the unit that is typed. Never empty.
    bool isLogarithmic = true;
    Message caption;
    std::vector<Srgb8> colours; ///< One for each band of a scale of colour; otherwise empty.

    /// 0 at the start of the first band and 1 at the end of the last. It goes on beyond them.
    [[nodiscard]] double positionOf(double value) const;
    /// The inverse, rounded to a number that is easy to read.
    [[nodiscard]] double valueAt(double position) const;
};

/// For a light's intensity, by what it really emits, and for its temperature while that is used.
std::optional<BandScale> bandsFor(const Actor& actor, const Property& property,
                                  const ProjectSettings& project);

BandScale ev100Bands();

/// Scaled so that its brightest channel is full, as a colour picker would hold it.
Srgb8 swatchOf(const Rgb& colour);

} // namespace luxbench
