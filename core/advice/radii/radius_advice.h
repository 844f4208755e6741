#pragma once

#include "core/engine/emitter.h"

namespace luxbench {

inline constexpr Fraction defaultKeptShare(0.9);

/// A radius for one job. Where there is none, the sentence says why.
struct RadiusSuggestion {
    std::optional<Centimetres> radius;
    Message sentence;
};

/// The radius at which a subject at `distance` keeps `kept` (0 to 1, exclusive) of its light.
RadiusSuggestion radiusToLightSubject(const Emitter& emitter, Centimetres distance, Fraction kept);

/// The radius that ends the light just behind a wall at `distance`. It leaves that wall nearly dark.
RadiusSuggestion radiusToStopAtWall(const Emitter& emitter, Centimetres distance);

/// The smallest radius that nowhere takes away more than `invisibleLoss`.
RadiusSuggestion radiusWithInvisibleLoss(const Emitter& emitter, Lux invisibleLoss);

} // namespace luxbench
