#pragma once

#include "core/scene/changes.h"

// Each of these changes the numbers and keeps the picture, and says where it cannot.
namespace luxbench {

struct Migration : Proposal {
    Message summary;
    /// The changed values, and then the places where the picture changes in spite of them.
    std::vector<Change> changes;
};

/// Every point, spot and rect light at equal brightness. Fails if the scene's engine lacks the unit.
Result<Migration> migrateToUnit(const Scene& scene, IntensityUnit unit);

/// Limits go from cd/m² to EV100. Fails on a limit that is not a luminance.
/// With `pinsDefaults`, fields that no volume ticks keep their old defaults.
Result<Migration> migrateToExtendedRange(const Scene& scene, bool pinsDefaults = true);

inline constexpr std::string_view extendedRangeIniLine =
    "r.DefaultFeature.AutoExposure.ExtendDefaultLuminanceRange=True";

Migration migrateToEngine(const Scene& scene, const EngineVersion& engine);

/// What makes a point light's Unitless number its lumens, as its author often meant it.
double unitlessAsLumensFactor();

/// Multiplies every source of light by `factor`, and moves the exposure to match.
Result<Migration> makePhysical(const Scene& scene, double factor);

} // namespace luxbench
