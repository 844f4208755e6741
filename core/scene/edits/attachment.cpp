#include "core/scene/edits/attachment.h"

#include "core/scene/backdrop/lifting.h"

#include <unordered_map>

namespace luxbench {
namespace {

bool isPlacedAlike(const Transform& a, const Transform& b)
{
    return a.location == b.location && a.rotation == b.rotation;
}

/// `child`, after the move that took its parent `from` one place `to` another. Scale is not handed down.
Transform carried(Transform child, const Transform& from, const Transform& to)
{
    if (from.rotation == to.rotation) {
        child.location += to.location - from.location;
        return child;
    }
    const Matrix3 turn = axesOf(to.rotation) * axesOf(from.rotation).transpose();
    child.location = to.location + turn * (child.location - from.location);
    child.rotation = rotatorOf(turn * axesOf(child.rotation));
    return child;
}

/// The nearest of an actor and its ancestors that the edit moved; null if there is none.
const Actor* nearestMoved(const Scene& before, const Scene& after, const Actor& actor)
{
    const Actor* link = &actor;
    for (std::size_t depth = 0; link != nullptr && depth < after.actors.size(); ++depth) {
        const Actor* old = before.find(link->id);
        if (old == nullptr) {
            break;
        }
        if (!isPlacedAlike(old->transform, link->transform)) {
            return link;
        }
        link = old->parent == link->parent ? after.find(link->parent) : nullptr;
    }
    return nullptr;
}

} // namespace

bool descendsFrom(const Scene& scene, ActorId actor, ActorId ancestor)
{
    const Actor* link = scene.find(actor);
    for (std::size_t depth = 0; link != nullptr && depth < scene.actors.size(); ++depth) {
        if (link->id == ancestor) {
            return true;
        }
        link = scene.find(link->parent);
    }
    return false;
}

Result<void> attach(Scene& scene, const ActorIds& children, ActorId parent)
{
    liftInstances(scene, {parent});
    for (const ActorId child : children) {
        if (descendsFrom(scene, parent, child)) {
            return failure(
                translatable("core", "%1 cannot be attached to itself, or to what is attached to it")
                    .arg(scene.find(child)->label));
        }
    }
    for (const ActorId child : children) {
        if (Actor* actor = scene.find(child)) {
            actor->parent = scene.find(parent) != nullptr ? parent : 0;
        }
    }
    return {};
}

void carryAttached(const Scene& before, Scene& after)
{
    std::vector<std::pair<Actor*, Transform>> moves;
    for (Actor& actor : after.actors) {
        const Actor* moved = actor.parent != 0 ? nearestMoved(before, after, actor) : nullptr;
        if (moved != nullptr && moved != &actor) {
            moves.emplace_back(&actor,
                               carried(actor.transform, before.find(moved->id)->transform, moved->transform));
        }
    }
    for (const auto& [actor, transform] : moves) {
        actor->transform = transform;
    }
}

ActorIds addActors(Scene& scene, std::vector<Actor> actors)
{
    ActorIds added;
    std::unordered_map<ActorId, ActorId> newIds;
    for (Actor& actor : actors) {
        const ActorId old = actor.id;
        added.push_back(newIds[old] = scene.add(std::move(actor)));
    }
    newIds[0] = 0;
    for (const ActorId id : added) {
        ActorId& parent = scene.find(id)->parent;
        parent = newIds[parent];
    }
    return added;
}

} // namespace luxbench
