#include "ui/viewport/outline_painter.h"

#include "core/base/maths.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/geometry/room_parts.h"
#include "ui/viewport/outline_handles.h"
#include "ui/viewport/strokes.h"
#include "ui/widgets/theme.h"

#include <QPainterPath>

#include <cmath>

namespace luxbench {
namespace {

using Box = Eigen::AlignedBox3d;

/// The face of a box in the actor's own space that most squarely faces the viewer.
QPolygonF faceOf(const Actor& actor, const Box& box, const Projection& projection)
{
    Eigen::Index facing = 0;
    axesOf(actor.transform.rotation).row(projection.depthAxis()).cwiseAbs().maxCoeff(&facing);
    QPolygonF face;
    for (const auto& [u, v] : {std::pair(-0.5, -0.5), {0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}}) {
        const Vec3 share = u * Vec3::Unit((facing + 1) % 3) + v * Vec3::Unit((facing + 2) % 3);
        face << projection.toPixel(extentToWorld(actor, box.center() + share.cwiseProduct(box.sizes())));
    }
    return closed(face);
}

void paintVolume(QPainter& painter, const Actor& actor, const Box& extent, bool isSelected,
                 const Projection& projection)
{
    const Volume& volume = *actor.volume();
    painter.setPen(QPen(theme::withAlpha(theme::volume, isSelected ? 255 : 110), 1.0));
    painter.setBrush(Qt::NoBrush);
    const Brush brush = transformed(*volume.brush, actor.transform);
    for (const Polygon& polygon : brush.polygons) {
        painter.drawPolygon(toPixels(polygon, projection));
    }
    // Everything within the blend radius of the outline is one wide, round-cornered stroke.
    const double reachPixels = volume.blendRadius.value() / projection.centimetresPerPixel;
    if (isSelected && reachPixels > 1.0 && reachPixels < 1e4) {
        QPainterPath inside;
        inside.addPolygon(faceOf(actor, extent, projection));
        const QPen reach(Qt::black, 2.0 * reachPixels, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.setPen(QPen(theme::volume, 1.0, Qt::DashLine));
        painter.drawPath(QPainterPathStroker(reach).createStroke(inside).united(inside));
    }
}

void paintOpenings(QPainter& painter, const Actor& actor, const Projection& projection)
{
    for (const Opening& opening : actor.room()->openings) {
        if (const Box hole = holeOf(*actor.room(), opening); !hole.isEmpty()) {
            const bool isWindow = opening.sill > Centimetres();
            painter.setPen(QPen(theme::lens, 1.0, isWindow ? Qt::SolidLine : Qt::DotLine));
            painter.setBrush(
                theme::withAlpha(theme::lens, isWindow && projection.kind == ViewKind::Plan ? 170 : 0));
            painter.drawPolygon(faceOf(actor, hole, projection));
        }
    }
}

void paintFrustum(QPainter& painter, const Actor& actor, bool isSelected, const Projection& projection)
{
    const double halfAngle = toRadians(horizontalFieldOfView(*actor.camera())) / 2.0;
    const double length = (isSelected ? lookPixels : 34.0) * projection.centimetresPerPixel;
    const double halfWidth = length * std::sin(halfAngle);
    const double halfHeight = halfWidth / aspectRatioOf(*actor.camera());
    const QPointF eye = projection.toPixel(actor.transform.location);
    QPolygonF rim;
    QPolygonF rays;
    for (const auto& [across, up] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        rim << projection.toPixel(
            extentToWorld(actor, {length * std::cos(halfAngle), across * halfWidth, up * halfHeight}));
        rays << eye << rim.back();
    }
    strokeWithHalo(painter, rays + closed(rim), theme::lens, 1.0);
}

void paintPath(QPainter& painter, const Actor& actor, bool isSelected, const Projection& projection)
{
    QPolygonF line = pathPixels(actor, projection);
    if (line.size() >= 2 && line.back() != line[line.size() - 2]) {
        const QLineF last(line.back(), line[line.size() - 2]);
        line << last.p1() + QLineF::fromPolar(10.0, last.angle() + 25.0).p2() << last.p1()
             << last.p1() + QLineF::fromPolar(10.0, last.angle() - 25.0).p2();
    }
    strokeWithHalo(painter, line, theme::meter, isSelected ? 2.0 : 1.2);
}

} // namespace

void paintOutline(QPainter& painter, const Actor& actor, bool isSelected, const Projection& projection)
{
    if (actor.room() != nullptr) {
        paintOpenings(painter, actor, projection);
    } else if (actor.camera() != nullptr) {
        paintFrustum(painter, actor, isSelected, projection);
    } else if (actor.kind() == ActorKind::Path) {
        paintPath(painter, actor, isSelected, projection);
    } else if (actor.kind() == ActorKind::Meter) {
        strokeWithHalo(painter,
                       QList<QPointF>{projection.toPixel(actor.transform.location),
                                      lookPoint(actor, isSelected ? lookPixels : 22.0, projection)},
                       theme::meter, 1.2);
    } else if (const std::optional<Box> extent = actor.shape() == nullptr ? extentOf(actor) : std::nullopt) {
        if (actor.volume() != nullptr) {
            paintVolume(painter, actor, *extent, isSelected, projection);
        } else {
            strokeWithHalo(painter, faceOf(actor, *extent, projection), theme::meter, isSelected ? 1.8 : 1.0,
                           Qt::DashLine);
        }
    }
}

} // namespace luxbench
