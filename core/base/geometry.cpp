#include "core/base/geometry.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

Matrix3 axesOf(const Rotator& rotation)
{
    // Pitch and roll turn the other way from the textbook sense.
    return (Eigen::AngleAxisd(toRadians(rotation.yaw), Vec3::UnitZ()) *
            Eigen::AngleAxisd(-toRadians(rotation.pitch), Vec3::UnitY()) *
            Eigen::AngleAxisd(-toRadians(rotation.roll), Vec3::UnitX()))
        .toRotationMatrix();
}

Rotator rotatorOf(const Matrix3& axes)
{
    Rotator rotation = aimedAlong({}, axes.col(0));
    const Vec3 unrolledY = axesOf(rotation).col(1);
    rotation.roll = fromRadians(std::atan2(axes.col(2).dot(unrolledY), axes.col(1).dot(unrolledY)));
    return rotation;
}

Vec3 forwardOf(const Rotator& rotation)
{
    return axesOf(rotation).col(0);
}

Rotator aimedAlong(const Rotator& current, const Vec3& direction)
{
    if (direction.isZero()) {
        return current;
    }
    const double level = std::hypot(direction.x(), direction.y());
    const bool isVertical = level < 1e-9 * std::abs(direction.z());
    return {.pitch = fromRadians(std::atan2(direction.z(), level)),
            .yaw = isVertical ? current.yaw : fromRadians(std::atan2(direction.y(), direction.x())),
            .roll = current.roll};
}

Vec3 transformPoint(const Transform& transform, const Vec3& point)
{
    return transform.location + axesOf(transform.rotation) * transform.scale.cwiseProduct(point);
}

Transform compose(const Transform& parent, const Transform& child)
{
    // A mirrored parent mirrors the child's turn; the sign itself stays in the scale.
    const Vec3 mirror = parent.scale.unaryExpr([](double factor) { return factor < 0.0 ? -1.0 : 1.0; });
    const Matrix3 turn = mirror.asDiagonal() * axesOf(child.rotation) * mirror.asDiagonal();
    return {.location = transformPoint(parent, child.location),
            .rotation = rotatorOf(axesOf(parent.rotation) * turn),
            .scale = parent.scale.cwiseProduct(child.scale)};
}

} // namespace luxbench
