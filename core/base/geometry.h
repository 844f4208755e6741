#pragma once

#include "core/base/quantity.h"

#include <Eigen/Core>
#include <Eigen/Geometry>

namespace luxbench {

/// Unreal's axes: left-handed, X forward, Y right, Z up. Positions are in centimetres.
using Vec3 = Eigen::Vector3d;
using Vec2 = Eigen::Vector2d;
using Matrix3 = Eigen::Matrix3d;

/// Pitch -90 points down.
struct Rotator {
    Degrees pitch;
    Degrees yaw;
    Degrees roll;
    bool operator==(const Rotator&) const = default;
};

struct Transform {
    Vec3 location = Vec3::Zero();
    Rotator rotation;
    Vec3 scale = Vec3::Ones();
    bool operator==(const Transform&) const = default;
};

/// The local X, Y and Z axes, as columns.
Matrix3 axesOf(const Rotator& rotation);
Rotator rotatorOf(const Matrix3& axes);
Vec3 forwardOf(const Rotator& rotation);

/// Turns `current` to point along `direction`. It keeps its roll, and its yaw where that is free.
Rotator aimedAlong(const Rotator& current, const Vec3& direction);

Vec3 transformPoint(const Transform& transform, const Vec3& point);

/// The transform of `child` in the space that holds `parent`.
Transform compose(const Transform& parent, const Transform& child);

} // namespace luxbench
