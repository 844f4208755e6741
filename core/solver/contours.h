#pragma once

#include "core/solver/grid.h"

namespace luxbench {

struct Contour {
    Lux level;
    std::vector<std::pair<Vec3, Vec3>> segments; ///< In the world, in no particular order.
};

/// The round numbers (1, 2, 5, 10, ...) from `least` to `most`.
std::vector<Lux> roundLevels(Lux least, Lux most);

Contour contourOf(const LuxMap& map, Lux level);

} // namespace luxbench
