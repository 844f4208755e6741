#include "core/scene/edits/attachment.h"

#include "core/scene/backdrop/lifting.h"

#include <ranges>
#include <tuple>
#include <unordered_map>
#include <utility>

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

using MovedAncestors = std::unordered_map<ActorId, const Actor*>;

/// The nearest of an actor and its ancestors that the edit moved; null if there is none. `known` keeps the
/// answers, so that no chain is climbed twice.
const Actor* nearestMoved(const Scene& before, const Scene& after, const Actor& actor, MovedAncestors& known)
{
    ActorIds climbed;
    const Actor* moved = nullptr;
    for (const Actor* link = &actor; link != nullptr && moved == nullptr;) {
        if (const auto [entry, isNew] = known.try_emplace(link->id); !isNew) {
            moved = entry->second;
            break;
        }
        climbed.push_back(link->id);
        const Actor* old = before.find(link->id);
        moved = old != nullptr && !isPlacedAlike(old->transform, link->transform) ? link : nullptr;
        link = old != nullptr && old->parent == link->parent ? after.find(link->parent) : nullptr;
    }
    for (const ActorId id : climbed) {
        known[id] = moved;
    }
    return moved;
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

Result<void> Attacher::attach(ActorId child, ActorId parent)
{
    Actor* actor = scene_.find(child);
    // One that hangs on nothing makes a circle only if it is at the top of its new parent's chain.
    if (actor != nullptr && actor->parent == 0 && scene_.find(parent) != nullptr && topOf(parent) != child) {
        actor->parent = parent;
        return {};
    }
    if (actor != nullptr && actor->parent != 0) {
        shortcuts_.clear();
    }
    return luxbench::attach(scene_, {child}, parent);
}

ActorId Attacher::topOf(ActorId id)
{
    ActorIds climbed;
    while (climbed.size() <= scene_.actors.size()) {
        const auto shortcut = shortcuts_.find(id);
        const ActorId next = shortcut != shortcuts_.end() ? shortcut->second : scene_.find(id)->parent;
        if (scene_.find(next) == nullptr) {
            break;
        }
        climbed.push_back(std::exchange(id, next));
    }
    for (const ActorId link : climbed) {
        shortcuts_[link] = id;
    }
    return id;
}

void mendAttachments(Scene& scene)
{
    std::vector<std::pair<ActorId, ActorId>> links;
    for (Actor& actor : scene.actors) {
        if (const ActorId parent = std::exchange(actor.parent, 0); scene.find(parent) != nullptr) {
            links.emplace_back(actor.id, parent);
        }
    }
    // Backwards, so that it is the first of a circle that lets go.
    Attacher attacher(scene);
    for (const auto& [child, parent] : std::views::reverse(links)) {
        std::ignore = attacher.attach(child, parent);
    }
}

void carryAttached(const Scene& before, Scene& after)
{
    std::vector<std::pair<Actor*, Transform>> moves;
    MovedAncestors known;
    for (Actor& actor : after.actors) {
        const Actor* moved = actor.parent != 0 ? nearestMoved(before, after, actor, known) : nullptr;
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
