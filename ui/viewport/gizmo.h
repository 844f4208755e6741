#pragma once

#include "core/engine/emitter.h"
#include "core/scene/scene.h"
#include "ui/viewport/projection.h"

#include <QPolygonF>

namespace luxbench {

/// The shapes that stand for one light in one view, and what dragging them means.
class Gizmo {
public:
    Gizmo(const Actor& light, const Scene& scene, const Projection& projection);

    [[nodiscard]] const Emitter& emitter() const { return emitter_; }
    [[nodiscard]] QPointF centre() const { return view_.toPixel(emitter_.position); }
    [[nodiscard]] double ringPixels() const { return emitter_.radius.value() / view_.centimetresPerPixel; }
    [[nodiscard]] bool hasAim() const
    {
        return emitter_.kind != LightKind::Point && emitter_.kind != LightKind::Sky;
    }

    /// Where the axis meets the work plane, or else a short way along it.
    [[nodiscard]] QPointF aimPoint() const;
    /// The same, but moved aside where it would sit on the light itself.
    [[nodiscard]] QPointF aimHandle() const;
    /// A place on the ring that is in sight, if there is one.
    [[nodiscard]] QPointF radiusHandle() const;
    /// One of the cone's two outermost points on screen; `side` is 1 or -1.
    [[nodiscard]] QPointF coneEdge(Degrees angle, double side) const;
    [[nodiscard]] QPolygonF coneRim(Degrees angle) const;
    [[nodiscard]] QPolygonF panelOutline() const;
    [[nodiscard]] QPolygonF tubeOutline() const;

    // The inverses, for a handle that is dragged to `pixel`.
    [[nodiscard]] Rotator rotationAimedAt(QPointF pixel) const;
    [[nodiscard]] Centimetres radiusThrough(QPointF pixel) const;
    [[nodiscard]] Degrees coneAngleThrough(QPointF pixel) const;

private:
    [[nodiscard]] Vec3 axis() const { return emitter_.axes.col(0); }
    [[nodiscard]] Vec3 offsetTo(QPointF pixel) const
    {
        return view_.flattened(view_.toWorld(pixel) - emitter_.position);
    }
    /// Across the axis and in the plane of the screen.
    [[nodiscard]] Vec3 sideways() const;
    [[nodiscard]] QPointF rimPoint(Degrees angle, const Vec3& outward) const;

    Projection view_;
    Emitter emitter_;
    Rotator rotation_;
    std::optional<Centimetres> throw_; ///< To the work plane, if the light gets that far.
};

} // namespace luxbench
