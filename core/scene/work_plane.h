#pragma once

#include "core/scene/actor.h"
#include "core/scene/geometry/floor_map.h"

#include <optional>

namespace luxbench {

/// The level rectangle over which mean, minimum, maximum and uniformity are taken.
struct WorkPlane {
    Vec2 from{-500.0, -500.0}; ///< The corner with the least X and Y.
    Vec2 to{500.0, 500.0};
    Centimetres height;
    Centimetres cellSize{20.0};
    Shared<FloorMap> floor; ///< The storey that it was put on. Use floorUnder.

    bool operator==(const WorkPlane&) const = default;

    [[nodiscard]] Vec3 centre() const;
    /// Takes any two opposite corners, and keeps each side at least 1 cm long.
    void setCorners(const Vec2& a, const Vec2& b);
};

/// What its figures count. Null where they count all of it: it lies on no storey, or was moved off its own.
const FloorMap* floorUnder(const WorkPlane& plane);

/// How a plan shows a storey: what stands on its floor, cut off under its ceiling.
struct PlanCut {
    Centimetres lowest;
    Centimetres height;

    bool operator==(const PlanCut&) const = default;
};

/// Empty for a plane that lies on no storey.
std::optional<PlanCut> planCutOf(const WorkPlane& plane);

/// A plane under the local lights that reaches half a spacing past the outer ones.
WorkPlane fitWorkPlane(std::span<const Actor> actors);

} // namespace luxbench
