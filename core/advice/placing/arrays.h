#pragma once

#include "core/advice/answer.h"

namespace luxbench {

inline constexpr int mostArrayActors = 2500;

/// Copies of the actors along the world's X and Y. The originals are the first of them.
Result<Answer> proposeArray(const Scene& scene, const ActorIds& actors, int columns, int rows,
                            const Vec2& spacingCm);

} // namespace luxbench
