#pragma once

#include "core/base/geometry.h"
#include "core/base/image.h"

#include <cstdint>

namespace luxbench {

/// Where a storey can be walked, in squares that are clear of walls and furniture.
struct FloorMap {
    static constexpr double squareCm = 40.0;

    Vec2 corner = Vec2::Zero();  ///< With the least X and Y.
    Centimetres height;          ///< Of most of it.
    Centimetres headroom;        ///< Under most of its ceiling; 0 in the open.
    Image<std::uint8_t> squares; ///< 1 for floor.

    bool operator==(const FloorMap&) const = default;

    [[nodiscard]] bool holds(const Vec2& point) const
    {
        const Vec2 at = (point - corner) / squareCm;
        return at.x() >= 0.0 && at.y() >= 0.0 && at.x() < squares.width && at.y() < squares.height &&
               squares.at(static_cast<int>(at.x()), static_cast<int>(at.y())) != 0;
    }
};

} // namespace luxbench
