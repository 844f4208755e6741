#include "core/metering/perspective.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {

View viewThrough(const Actor& camera)
{
    return {camera.transform.location, camera.transform.rotation, horizontalFieldOfView(*camera.camera()),
            aspectRatioOf(*camera.camera())};
}

double focalLengthMmFor(Degrees fieldOfView, double sensorWidthMm)
{
    return sensorWidthMm / (2.0 * std::tan(toRadians(fieldOfView) / 2.0));
}

Perspective::Perspective(const View& view) : eye_(view.location)
{
    const Matrix3 axes = axesOf(view.rotation);
    const double width = 2.0 * std::tan(toRadians(view.fieldOfView) / 2.0);
    forward_ = axes.col(0);
    right_ = axes.col(1) * width;
    down_ = axes.col(2) * (-width / view.aspectRatio);
}

Vec3 Perspective::directionThrough(double x, double y) const
{
    return (forward_ + right_ * (x - 0.5) + down_ * (y - 0.5)).normalized();
}

Centimetres Perspective::depthOf(const Vec3& point) const
{
    return Centimetres(forward_.dot(point - eye_));
}

Vec2 Perspective::project(const Vec3& point) const
{
    const Vec3 onFrame = (point - eye_) / depthOf(point).value();
    return {0.5 + onFrame.dot(right_) / right_.squaredNorm(), 0.5 + onFrame.dot(down_) / down_.squaredNorm()};
}

} // namespace luxbench
