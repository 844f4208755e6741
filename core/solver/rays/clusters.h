#pragma once

#include "core/base/geometry.h"

#include <functional>
#include <vector>

namespace luxbench {

using Indices = std::vector<std::size_t>;

/// Halves the set along its longest side until no part has over `mostMembers` or spans over `mostSpan`.
std::vector<Indices> clustersOf(Indices members, const std::function<Vec3(std::size_t)>& positionOf,
                                std::size_t mostMembers, Centimetres mostSpan);

} // namespace luxbench
