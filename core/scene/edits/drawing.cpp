#include "core/scene/edits/drawing.h"

#include "core/scene/edits/edits.h"
#include "core/scene/geometry/extent.h"
#include "core/scene/geometry/room_parts.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

using Box = Eigen::AlignedBox3d;

constexpr double leastDragCm = 1.0;

/// An open side is centred on the drag, but an open height stands on it, or for a negative one hangs from it.
Box spanned(const Vec3& from, const Vec3& to, const Vec3& usual)
{
    Box box = Box(from).extend(to);
    for (Eigen::Index axis = 0; axis < 3; ++axis) {
        if (box.sizes()[axis] < leastDragCm) {
            const double start = from[axis] - (axis < 2 ? usual[axis] / 2.0 : std::max(-usual[axis], 0.0));
            box.min()[axis] = start;
            box.max()[axis] = start + std::abs(usual[axis]);
        }
    }
    return box;
}

ActorId drawSized(Scene& scene, ActorKind kind, const std::string& label, const Box& box)
{
    const ActorId id = placeActor(scene, kind, Vec3::Zero());
    Actor& actor = *scene.find(id);
    if (!label.empty()) {
        actor.label = uniqueLabel(scene, label);
    }
    if (Volume* volume = actor.volume()) {
        volume->isUnbound = false;
    }
    resizeTo(actor, box);
    return id;
}

ActorId drawRoom(Scene& scene, const Vec3& from, const Vec3& to)
{
    // A ceiling below the lamps would leave the new room dark.
    const double height = std::max(Room().size.z(), mountingHeight(scene).value() - from.z() + 30.0);
    const Box inside = spanned(from, to, {Room().size.x(), Room().size.y(), height});
    if (std::ranges::none_of(scene.actors, [](const Actor& actor) { return actor.room() != nullptr; })) {
        scene.workPlane.setCorners(inside.min().head<2>(), inside.max().head<2>());
    }
    return drawSized(scene, ActorKind::Room, "", inside);
}

ActorId drawVolume(Scene& scene, const Box& box)
{
    // A volume is drawn to make an exception, so it must outrank the rest.
    double priority = 0.0;
    for (const Actor& actor : scene.actors) {
        priority = actor.volume() != nullptr ? std::max(priority, actor.volume()->priority + 1.0) : priority;
    }
    const ActorId id = drawSized(scene, ActorKind::PostProcessVolume, "Volume", box);
    scene.find(id)->volume()->priority = priority;
    return id;
}

ActorId drawAimed(Scene& scene, ActorKind kind, const Vec3& from, const Vec3& to)
{
    const ActorId id = placeActor(scene, kind, from);
    Actor& actor = *scene.find(id);
    if ((to - from).norm() >= leastDragCm) {
        if (kind == ActorKind::Path) {
            actor.meter()->waypoints = {Vec3::Zero(), to - from};
        } else {
            actor.transform.rotation = aimedAlong({}, to - from);
        }
    }
    return id;
}

struct WallPlace {
    Wall wall;
    double offsetCm;
    double distanceCm;
};

WallPlace nearestWallPlace(const Actor& room, const Vec3& point)
{
    const Vec3 local = axesOf(room.transform.rotation).transpose() * (point - room.transform.location);
    const Vec3 half = room.room()->size.cwiseAbs() / 2.0;
    WallPlace nearest{Wall::PlusX, 0.0, HUGE_VAL};
    for (const Wall wall : {Wall::PlusX, Wall::PlusY, Wall::MinusX, Wall::MinusY}) {
        const int across = 1 - axisAlong(wall);
        const double side = wall == Wall::PlusX || wall == Wall::PlusY ? 1.0 : -1.0;
        const double offset = std::clamp(local[1 - across], -half[1 - across], half[1 - across]);
        const double distance = std::hypot(local[across] - side * half[across], local[1 - across] - offset);
        nearest = distance < nearest.distanceCm ? WallPlace{wall, offset, distance} : nearest;
    }
    return nearest;
}

} // namespace

ActorId drawActor(Scene& scene, Drawn what, const Vec3& from, const Vec3& to)
{
    switch (what) {
    case Drawn::Room:
        return drawRoom(scene, from, to);
    case Drawn::Box:
        return drawSized(scene, ActorKind::Shape, "", spanned(from, to, {100.0, 100.0, 100.0}));
    case Drawn::Floor:
        return drawSized(scene, ActorKind::Shape, "Floor", spanned(from, to, {1000.0, 1000.0, -20.0}));
    case Drawn::Volume:
        return drawVolume(scene, spanned(from, to, {400.0, 400.0, 400.0}));
    case Drawn::Zone:
        return drawSized(scene, ActorKind::Zone, "",
                         spanned(from, {to.x(), to.y(), from.z()}, {400.0, 300.0, 0.0}));
    case Drawn::Camera:
        return drawAimed(scene, ActorKind::CineCamera, from, to);
    default:
        return drawAimed(scene, what == Drawn::Path ? ActorKind::Path : ActorKind::Meter, from, to);
    }
}

Opening usualOpening(OpeningKind kind)
{
    return kind == OpeningKind::Door ? Opening()
                                     : Opening{.width = Centimetres(150.0),
                                               .sill = Centimetres(90.0),
                                               .height = Centimetres(130.0)};
}

Result<ActorId> drawOpening(Scene& scene, OpeningKind kind, const Vec3& from, const Vec3& to)
{
    const Vec3 middle = (from + to) / 2.0;
    Actor* nearest = nullptr;
    for (Actor& actor : scene.actors) {
        if (actor.room() != nullptr &&
            (nearest == nullptr ||
             nearestWallPlace(actor, middle).distanceCm < nearestWallPlace(*nearest, middle).distanceCm)) {
            nearest = &actor;
        }
    }
    if (nearest == nullptr) {
        return failure(
            translatable("core", "Doors and windows go in the walls of a room. Draw a room first."));
    }
    std::vector<Opening>& openings = nearest->room()->openings;
    Opening& opening = openings.emplace_back(usualOpening(kind));
    const int along = axisAlong(nearestWallPlace(*nearest, middle).wall);
    if (const double width = std::abs(axesOf(nearest->transform.rotation).col(along).dot(to - from));
        width >= leastDragCm) {
        opening.width = Centimetres(std::round(width));
    }
    slideOpening(*nearest, openings.size() - 1, middle);
    return nearest->id;
}

void slideOpening(Actor& room, std::size_t index, const Vec3& point)
{
    const WallPlace place = nearestWallPlace(room, point);
    Opening& opening = room.room()->openings.at(index);
    const double wallLength = room.room()->size[axisAlong(place.wall)];
    const double slack = std::max(wallLength - opening.width.value(), 0.0) / 2.0;
    opening.wall = place.wall;
    opening.offset = Centimetres(std::clamp(std::round(place.offsetCm), -slack, slack));
}

} // namespace luxbench
