#pragma once

#include "core/scene/actor.h"

namespace luxbench {

/// Where a picture is taken from. It looks along its own +X.
struct View {
    Vec3 location = Vec3::Zero();
    Rotator rotation;
    Degrees fieldOfView{90.0};       ///< From side to side.
    double aspectRatio = 16.0 / 9.0; ///< Width over height.

    bool operator==(const View&) const = default;
};

/// The actor must be a camera.
View viewThrough(const Actor& camera);

/// The lens that gives this field of view on a sensor of this width.
double focalLengthMmFor(Degrees fieldOfView, double sensorWidthMm);

/// Between the world and a view's frame, which runs from (0, 0) at the top left to (1, 1).
class Perspective {
public:
    explicit Perspective(const View& view);

    [[nodiscard]] const Vec3& eye() const { return eye_; }
    /// Of unit length.
    [[nodiscard]] Vec3 directionThrough(double x, double y) const;
    /// How far ahead of the eye a point is, along the line of sight.
    [[nodiscard]] Centimetres depthOf(const Vec3& point) const;
    /// The point must be ahead of the eye.
    [[nodiscard]] Vec2 project(const Vec3& point) const;
    [[nodiscard]] Centimetres frameWidthAt(Centimetres depth) const { return depth * right_.norm(); }

private:
    Vec3 eye_;
    Vec3 forward_;
    Vec3 right_; ///< The frame's whole width, 1 cm ahead.
    Vec3 down_;
};

} // namespace luxbench
