#include "ui/viewport/gizmo.h"

#include "core/base/maths.h"
#include "core/solver/beam.h"

#include <QLineF>

#include <cmath>

namespace luxbench {

Gizmo::Gizmo(const Actor& light, const Scene& scene, const Projection& projection)
    : view_(projection), emitter_(makeEmitter(*light.light(), light.transform, scene.engine())),
      rotation_(light.transform.rotation)
{
    const std::optional<Centimetres> distance = throwTo(emitter_, scene.workPlane.height);
    if (isLocal(emitter_.kind) && distance && *distance < emitter_.radius) {
        throw_ = distance;
    }
}

QPointF Gizmo::aimPoint() const
{
    constexpr double arrowPixels = 70.0;
    return view_.toPixel(emitter_.position +
                         axis() * (throw_ ? throw_->value() : arrowPixels * view_.centimetresPerPixel));
}

QPointF Gizmo::aimHandle() const
{
    constexpr double clearancePixels = 26.0;
    QLineF arrow(centre(), aimPoint());
    if (arrow.length() < 1.0) {
        return centre() + QPointF(0.0, clearancePixels);
    }
    arrow.setLength(std::max(arrow.length(), clearancePixels));
    return arrow.p2();
}

QPointF Gizmo::radiusHandle() const
{
    const auto onRing = [this](double degrees) {
        return centre() + QLineF::fromPolar(ringPixels(), degrees).p2();
    };
    for (const double degrees : {20.0, 160.0, -20.0, -160.0, 8.0, 172.0, 70.0, -70.0}) {
        if (view_.area.adjusted(8, 8, -8, -8).contains(onRing(degrees).toPoint())) {
            return onRing(degrees);
        }
    }
    return onRing(20.0);
}

Vec3 Gizmo::sideways() const
{
    const Vec3 across = axis().cross(view_.towardViewer());
    return across.norm() > 1e-3 ? across.normalized() : view_.right();
}

QPointF Gizmo::rimPoint(Degrees angle, const Vec3& outward) const
{
    // The cone ends at the work plane's depth, so that a downlight shows its pool; or sooner, at the radius.
    const double radians = toRadians(angle);
    const double slant =
        std::min(emitter_.radius.value(), throw_ ? throw_->value() / std::cos(radians) : HUGE_VAL);
    return view_.toPixel(emitter_.position +
                         slant * (std::cos(radians) * axis() + std::sin(radians) * outward));
}

QPointF Gizmo::coneEdge(Degrees angle, double side) const
{
    return rimPoint(angle, side * sideways());
}

QPolygonF Gizmo::coneRim(Degrees angle) const
{
    constexpr int steps = 72;
    QPolygonF rim;
    for (int step = 0; step <= steps; ++step) {
        const double turn = 2.0 * pi * step / steps;
        rim << rimPoint(angle, emitter_.axes * Vec3(0.0, std::cos(turn), std::sin(turn)));
    }
    return rim;
}

QPolygonF Gizmo::panelOutline() const
{
    QPolygonF outline;
    for (const auto& [across, up] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}) {
        const Vec3 corner(0.0, across * emitter_.panel.halfWidth.value(),
                          up * emitter_.panel.halfHeight.value());
        outline << view_.toPixel(emitter_.position + emitter_.axes * corner);
    }
    return outline;
}

QPolygonF Gizmo::tubeOutline() const
{
    const Vec3 half = emitter_.axes.col(2) * emitter_.capsule.length.value() / 2.0;
    return QList<QPointF>{view_.toPixel(emitter_.position - half), view_.toPixel(emitter_.position + half)};
}

Rotator Gizmo::rotationAimedAt(QPointF pixel) const
{
    // A point on screen says nothing about depth, so the beam keeps the depth that it had.
    const Vec3 offset = offsetTo(pixel);
    const double depthShare = axis()[view_.depthAxis()];
    const double screenShare = view_.flattened(axis()).norm();
    Vec3 direction = offset;
    if (throw_ && view_.kind == ViewKind::Plan) {
        direction.z() = depthShare * throw_->value();
    } else if (view_.kind == ViewKind::Plan && screenShare < 0.05) {
        direction.z() = std::copysign(250.0, depthShare);
    } else if (screenShare >= 0.05) {
        direction[view_.depthAxis()] = offset.norm() * depthShare / screenShare;
    }
    Rotator rotation = aimedAlong(rotation_, direction);
    for (Degrees* angle : {&rotation.pitch, &rotation.yaw}) {
        *angle = Degrees(std::round(angle->value() * 10.0) / 10.0);
    }
    return rotation;
}

Centimetres Gizmo::radiusThrough(QPointF pixel) const
{
    return Centimetres(std::max(std::round(offsetTo(pixel).norm()), 1.0));
}

Degrees Gizmo::coneAngleThrough(QPointF pixel) const
{
    const Vec3 offset = offsetTo(pixel);
    const Vec3 onScreen = view_.flattened(axis());
    const double out = std::abs(offset.dot(sideways()));
    double radians = std::asin(saturate(out / std::max(emitter_.radius.value(), 1.0)));
    if (onScreen.norm() > 0.5) {
        radians = std::atan2(out, offset.dot(onScreen) / onScreen.squaredNorm());
    } else if (throw_) {
        radians = std::max(radians, std::atan(out / throw_->value()));
    }
    return Degrees(std::round(fromRadians(radians).value() * 10.0) / 10.0);
}

} // namespace luxbench
