#pragma once

#include "core/base/result.h"
#include "core/photometry/colour.h"

#include <span>
#include <string_view>

namespace luxbench {

/// What differs between releases. Code asks for a trait, never for a number. Evidence: docs/maths.md.
struct EngineVersion {
    std::string_view name;
    Degrees coneCap{89.0};
    bool hasEvUnit = false;
    bool hasNits = false;
    bool hasRectEvFault = false;
    bool hasRectEvFaultSwitch = false; ///< bLightRequiresBrokenEVMath
    bool zeroesNegativeKelvin = false;
    bool usesRec709Luminance = false;
    bool sunIntensityIsAboveAir = false; ///< Otherwise on the ground, with the sun overhead.
    bool isAtmosphereSunByDefault = false;
    std::string_view atmosphereSunProperty;
    bool hasWorldPartition = false;
    bool writesQuotedReferences = false;
    bool ordersTiedVolumesBySize = false;
    /// Traits that were carried over from a neighbouring release instead of read or measured.
    Message inferred;
    bool hasLocalExposure = false;
    bool hasCachedLightingRange = false; ///< r.EyeAdaptation.CachedLightingPreExposure
};

/// Oldest first.
std::span<const EngineVersion> engineVersions();
const EngineVersion& newestEngine();

/// Takes "5.6", "5.6.1" or "UE_5.6".
Result<const EngineVersion*> findEngine(std::string_view name);

/// The luminance that the engine's own code would take of `colour`. Lux always uses Rec. 709.
double engineLuminanceOf(const Rgb& colour, const EngineVersion& engine);

} // namespace luxbench
