#include "core/scene/geometry/room_parts.h"

#include <algorithm>

namespace luxbench {
namespace {

using Box = Eigen::AlignedBox3d;

constexpr double cubeSideCm = 100.0;
constexpr double leastLengthCm = 0.01;

Box insideOf(const Room& room)
{
    const Vec3 size = room.size.cwiseMax(1.0);
    return {Vec3(-size.x() / 2.0, -size.y() / 2.0, 0.0), Vec3(size.x() / 2.0, size.y() / 2.0, size.z())};
}

Box outsideOf(const Room& room)
{
    const Vec3 margin = Vec3::Constant(std::max(room.thickness.value(), 1.0));
    const Box inside = insideOf(room);
    return {inside.min() - margin, inside.max() + margin};
}

/// As long and as high as the room's inside.
Box wallOf(const Room& room, Wall wall)
{
    const int across = 1 - axisAlong(wall);
    const bool isPlus = wall == Wall::PlusX || wall == Wall::PlusY;
    const Box inside = insideOf(room);
    Box box = inside;
    box.min()[across] = isPlus ? inside.max()[across] : outsideOf(room).min()[across];
    box.max()[across] = isPlus ? outsideOf(room).max()[across] : inside.min()[across];
    return box;
}

/// What is left of `box` beside, below and above a hole that goes right through it.
void addRemainder(std::vector<Box>& pieces, Box box, const Box& hole, int along)
{
    if (box.intersection(hole).sizes().minCoeff() < leastLengthCm) {
        pieces.push_back(box);
        return;
    }
    for (const int axis : {along, 2}) {
        if (hole.min()[axis] > box.min()[axis] + leastLengthCm) {
            pieces.emplace_back(box).max()[axis] = hole.min()[axis];
            box.min()[axis] = hole.min()[axis];
        }
        if (hole.max()[axis] < box.max()[axis] - leastLengthCm) {
            pieces.emplace_back(box).min()[axis] = hole.max()[axis];
            box.max()[axis] = hole.max()[axis];
        }
    }
}

std::vector<Box> piecesOf(const Room& room, Wall wall)
{
    const int along = axisAlong(wall);
    std::vector<Box> pieces{wallOf(room, wall)};
    if (along == 0) {
        // These two also fill the corners.
        pieces.front().min().x() = outsideOf(room).min().x();
        pieces.front().max().x() = outsideOf(room).max().x();
    }
    for (const Opening& opening : room.openings) {
        if (opening.wall == wall) {
            std::vector<Box> left;
            for (const Box& piece : pieces) {
                addRemainder(left, piece, holeOf(room, opening), along);
            }
            pieces = std::move(left);
        }
    }
    return pieces;
}

} // namespace

Eigen::AlignedBox3d holeOf(const Room& room, const Opening& opening)
{
    const int along = axisAlong(opening.wall);
    const Box wall = wallOf(room, opening.wall);
    Box hole = wall;
    hole.min()[along] = (opening.offset - opening.width / 2.0).value();
    hole.max()[along] = (opening.offset + opening.width / 2.0).value();
    hole.min().z() = opening.sill.value();
    hole.max().z() = (opening.sill + opening.height).value();
    return hole.intersection(wall);
}

std::vector<Actor> partsOf(const Actor& room)
{
    const Room& plan = *room.room();
    const Transform placed{room.transform.location, room.transform.rotation};
    std::vector<Actor> parts;
    const auto add = [&](const std::string& name, const Box& box, Fraction albedo, Nits emission = {}) {
        parts.push_back(
            {.id = room.id,
             .label = room.label + "_" + name,
             .folder = room.folder,
             .transform = {transformPoint(placed, box.center()), placed.rotation, box.sizes() / cubeSideCm},
             .body = Shape{.hasAlbedo = true, .albedo = albedo, .emission = emission}});
    };
    Box floor = outsideOf(plan);
    floor.max().z() = 0.0;
    add("Floor", floor, plan.floorAlbedo);
    if (plan.hasCeiling) {
        Box ceiling = outsideOf(plan);
        ceiling.min().z() = insideOf(plan).max().z();
        add("Ceiling", ceiling, plan.ceilingAlbedo, plan.ceilingEmission);
    }
    int count = 0;
    for (const Wall wall : {Wall::PlusX, Wall::PlusY, Wall::MinusX, Wall::MinusY}) {
        for (const Box& piece : piecesOf(plan, wall)) {
            add("Wall" + std::to_string(++count), piece, plan.wallAlbedo);
        }
    }
    return parts;
}

} // namespace luxbench
