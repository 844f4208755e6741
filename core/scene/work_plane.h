#pragma once

#include "core/scene/actor.h"

namespace luxbench {

/// The level rectangle over which mean, minimum, maximum and uniformity are taken.
struct WorkPlane {
    Vec2 from{-500.0, -500.0}; ///< The corner with the least X and Y.
    Vec2 to{500.0, 500.0};
    Centimetres height;
    Centimetres cellSize{20.0};

    bool operator==(const WorkPlane&) const = default;

    [[nodiscard]] Vec3 centre() const;
    /// Takes any two opposite corners, and keeps each side at least 1 cm long.
    void setCorners(const Vec2& a, const Vec2& b);
};

/// A plane under the local lights that reaches half a spacing past the outer ones.
WorkPlane fitWorkPlane(std::span<const Actor> actors);

} // namespace luxbench
