#include "ui/camera/navigation.h"

#include "core/base/maths.h"

#include <cmath>

namespace luxbench {
namespace {

Rotator turned(const View& view, QPointF shift)
{
    const double degreesPerPixel = 0.2 * std::min(view.fieldOfView / Degrees(90.0), 1.0);
    const Rotator& now = view.rotation;
    return {Degrees(std::clamp(now.pitch.value() - shift.y() * degreesPerPixel, -90.0, 90.0)),
            Degrees(std::remainder(now.yaw.value() + shift.x() * degreesPerPixel, 360.0)), now.roll};
}

} // namespace

Navigation navigationFor(Qt::MouseButtons buttons, Qt::KeyboardModifiers modifiers)
{
    const bool isLeft = buttons.testFlag(Qt::LeftButton);
    if (buttons.testFlag(Qt::MiddleButton) || (isLeft && buttons.testFlag(Qt::RightButton))) {
        return Navigation::Pan;
    }
    if (modifiers.testFlag(Qt::AltModifier)) {
        return isLeft ? Navigation::Orbit : Navigation::Dolly;
    }
    return isLeft ? Navigation::Walk : Navigation::Look;
}

View navigated(View view, Navigation navigation, QPointF shift, const Vec3& pivot)
{
    const Matrix3 axes = axesOf(view.rotation);
    const double cmPerPixel = std::clamp((pivot - view.location).norm(), 200.0, 50'000.0) / 400.0;
    switch (navigation) {
    case Navigation::Look:
        view.rotation = turned(view, shift);
        break;
    case Navigation::Walk:
        view.rotation = turned(view, {shift.x(), 0.0});
        view.location -= forwardOf({.yaw = view.rotation.yaw}) * shift.y() * cmPerPixel;
        break;
    case Navigation::Pan:
        view.location += (axes.col(1) * shift.x() - axes.col(2) * shift.y()) * cmPerPixel;
        break;
    case Navigation::Orbit:
        view.rotation = turned(view, shift);
        view.location = pivot + axesOf(view.rotation) * axes.transpose() * (view.location - pivot);
        break;
    case Navigation::Dolly:
        view.location += axes.col(0) * (shift.x() + shift.y()) * cmPerPixel;
        break;
    }
    return view;
}

Vec3 flightOf(int key)
{
    const auto along = [key](Qt::Key more, Qt::Key moreToo, Qt::Key less, Qt::Key lessToo) {
        return key == more || key == moreToo ? 1.0 : key == less || key == lessToo ? -1.0 : 0.0;
    };
    return {along(Qt::Key_W, Qt::Key_Up, Qt::Key_S, Qt::Key_Down),
            along(Qt::Key_D, Qt::Key_Right, Qt::Key_A, Qt::Key_Left),
            along(Qt::Key_E, Qt::Key_PageUp, Qt::Key_Q, Qt::Key_PageDown)};
}

View flown(View view, const Vec3& forwardRightUpCm)
{
    Matrix3 axes = axesOf(view.rotation);
    axes.col(2) = Vec3::UnitZ();
    view.location += axes * forwardRightUpCm;
    return view;
}

Centimetres distanceThatFits(const View& view, Centimetres radius)
{
    const double narrowerHalf =
        std::atan(std::tan(toRadians(view.fieldOfView) / 2.0) / std::max(view.aspectRatio, 1.0));
    return radius / std::sin(narrowerHalf);
}

} // namespace luxbench
