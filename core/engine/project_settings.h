#pragma once

#include "core/engine/light.h"

#include <optional>

namespace luxbench {

enum class MeteringMode { Histogram, Basic, Manual };

/// The settings of an Unreal project that change what a number means. An empty one is the engine's default.
struct ProjectSettings {
    const EngineVersion* engine = &newestEngine(); ///< Never null.
    bool hasExtendedRange = true;
    double lensAttenuation = 0.78;
    bool hasAutoExposure = true;
    std::optional<MeteringMode> meteringMode;
    std::optional<Stops> exposureBias;
    IntensityUnit defaultUnit = IntensityUnit::Candelas;
    double skyIntensityMultiplier = 1.0;
    std::optional<double> localHighlightContrast;
    std::optional<double> localShadowContrast;
    double cachedLightingPreExposure = 4.0;
    bool allowsStaticLighting = true;
    std::optional<double> exposureOffset;
    std::optional<double> methodOverride; ///< 1, 2 and 3 are the metering modes; any other is none.
    std::optional<double> adaptationQuality;
    std::optional<bool> usesForwardShading;

    bool operator==(const ProjectSettings&) const = default;

    /// `defaultUnit`, or Candelas where this engine version lacks it.
    [[nodiscard]] IntensityUnit usableDefaultUnit() const;
};

} // namespace luxbench
