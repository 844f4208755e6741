#include "ui/viewport/outline_handles.h"

#include "core/scene/edits/drawing.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/geometry/room_parts.h"
#include "ui/viewport/strokes.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// Sides are numbered -X, +X, -Y, +Y, -Z, +Z.
void addSideHandles(std::vector<Handle>& handles, const Actor& actor, const Eigen::AlignedBox3d& extent,
                    const Projection& projection)
{
    const Matrix3 axes = axesOf(actor.transform.rotation);
    for (std::size_t side = 0; side < 6; ++side) {
        const auto axis = static_cast<Eigen::Index>(side / 2);
        if (extent.sizes()[axis] > 0.0 && projection.flattened(axes.col(axis)).norm() > 0.5) {
            Vec3 middle = extent.center();
            middle[axis] = side % 2 == 0 ? extent.min()[axis] : extent.max()[axis];
            handles.push_back({.kind = Handle::Kind::Side,
                               .pixel = projection.toPixel(extentToWorld(actor, middle)),
                               .actor = actor.id,
                               .index = side});
        }
    }
}

void dragSide(Actor& actor, std::size_t side, const Vec3& offset, const Projection& projection)
{
    Eigen::AlignedBox3d extent = extentOf(actor).value_or(Eigen::AlignedBox3d());
    const auto axis = static_cast<Eigen::Index>(side / 2);
    const Vec3 onScreen = projection.flattened(axesOf(actor.transform.rotation).col(axis));
    const double shift = projection.snapped(offset.dot(onScreen) / onScreen.squaredNorm());
    if (side % 2 == 0) {
        extent.min()[axis] = std::min(extent.min()[axis] + shift, extent.max()[axis] - 1.0);
    } else {
        extent.max()[axis] = std::max(extent.max()[axis] + shift, extent.min()[axis] + 1.0);
    }
    const Vec3 before = actor.transform.location;
    resizeTo(actor, extent);
    if (Room* room = actor.room()) {
        // An opening is measured from its wall's middle, and should stay where it is when that moves.
        const Vec3 moved = axesOf(actor.transform.rotation).transpose() * (actor.transform.location - before);
        for (Opening& opening : room->openings) {
            opening.offset = opening.offset - Centimetres(moved[axisAlong(opening.wall)]);
        }
    }
}

void dragLook(Actor& actor, QPointF pixel, const Projection& projection)
{
    // A point on screen says nothing about depth, so the view keeps the depth that it had.
    Vec3 direction = projection.flattened(projection.toWorld(pixel) - actor.transform.location);
    const Vec3 forward = forwardOf(actor.transform.rotation);
    if (const double onScreen = projection.flattened(forward).norm(); onScreen > 0.05) {
        direction[projection.depthAxis()] = direction.norm() * forward[projection.depthAxis()] / onScreen;
    }
    const Rotator aimed = aimedAlong(actor.transform.rotation, direction);
    actor.transform.rotation = {Degrees(std::round(aimed.pitch.value())),
                                Degrees(std::round(aimed.yaw.value())), aimed.roll};
}

Vec3 toOwnSpace(const Actor& actor, const Vec3& offset)
{
    return axesOf(actor.transform.rotation).transpose() * offset;
}

} // namespace

QPointF lookPoint(const Actor& actor, double pixels, const Projection& projection)
{
    return projection.toPixel(extentToWorld(actor, {pixels * projection.centimetresPerPixel, 0.0, 0.0}));
}

QPolygonF pathPixels(const Actor& path, const Projection& projection)
{
    QPolygonF line;
    for (const Vec3& waypoint : path.meter()->waypoints) {
        line << projection.toPixel(transformPoint(path.transform, waypoint));
    }
    return line;
}

void addOutlineHandles(std::vector<Handle>& handles, const Actor& actor, const Projection& projection)
{
    const QPointF icon = projection.toPixel(actor.transform.location);
    if (const Room* room = actor.room(); room != nullptr && projection.kind == ViewKind::Plan) {
        for (std::size_t index = 0; index < room->openings.size(); ++index) {
            // Outside the wall, clear of the handle in the middle of each side.
            const Opening& opening = room->openings[index];
            Vec3 place = holeOf(*room, opening).center();
            double& across = place[1 - axisAlong(opening.wall)];
            across +=
                std::copysign(room->thickness.value() / 2.0 + 12.0 * projection.centimetresPerPixel, across);
            handles.push_back({.kind = Handle::Kind::Opening,
                               .pixel = projection.toPixel(extentToWorld(actor, place)),
                               .actor = actor.id,
                               .index = index});
        }
    }
    if (const std::optional<Eigen::AlignedBox3d> extent = extentOf(actor)) {
        addSideHandles(handles, actor, *extent, projection);
    } else if (actor.kind() == ActorKind::Path) {
        const QPolygonF corners = pathPixels(actor, projection);
        for (qsizetype index = 0; index < corners.size(); ++index) {
            if (corners[index] != icon) {
                handles.push_back({.kind = Handle::Kind::Waypoint,
                                   .pixel = corners[index],
                                   .actor = actor.id,
                                   .index = static_cast<std::size_t>(index)});
            }
        }
    } else if (actor.camera() != nullptr || actor.meter() != nullptr) {
        const QPointF tip = lookPoint(actor, lookPixels, projection);
        handles.push_back({Handle::Kind::Aim,
                           QLineF(icon, tip).length() < 20.0 ? icon + QPointF(0.0, 26.0) : tip, actor.id});
    }
}

void dragOutlineHandle(Actor& actor, const Handle& handle, QPointF shift, const Projection& projection)
{
    const Vec3 offset = projection.toWorld(shift) - projection.toWorld({});
    if (handle.kind == Handle::Kind::Side) {
        dragSide(actor, handle.index, offset, projection);
    } else if (handle.kind == Handle::Kind::Opening) {
        slideOpening(actor, handle.index, projection.snapped(projection.toWorld(handle.pixel + shift)));
    } else if (handle.kind == Handle::Kind::Waypoint) {
        actor.meter()->waypoints.at(handle.index) += toOwnSpace(actor, projection.snapped(offset));
    } else {
        dragLook(actor, handle.pixel + shift, projection);
    }
}

bool toggleWaypoint(Actor& path, QPointF pixel, const Projection& projection)
{
    constexpr double reachPixels = 8.0;
    std::vector<Vec3>& waypoints = path.meter()->waypoints;
    const QPolygonF corners = pathPixels(path, projection);
    for (qsizetype index = 0; index < corners.size(); ++index) {
        if (QLineF(corners[index], pixel).length() < reachPixels && corners.size() > 2) {
            waypoints.erase(waypoints.begin() + index);
            return true;
        }
    }
    for (qsizetype index = 1; index < corners.size(); ++index) {
        if (const QLineF leg(corners[index - 1], corners[index]); distanceTo(leg, pixel) < reachPixels) {
            const auto next = waypoints.begin() + index;
            const Vec3 between = *(next - 1) + (*next - *(next - 1)) * shareAlong(leg, pixel);
            waypoints.insert(next, between);
            return true;
        }
    }
    return false;
}

} // namespace luxbench
