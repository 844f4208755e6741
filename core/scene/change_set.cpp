#include "core/scene/change_set.h"

#include "core/scene/backdrop/lifting.h"
#include "core/scene/edits/attachment.h"
#include "core/scene/merging.h"

#include <algorithm>
#include <unordered_map>

namespace luxbench {
namespace {

using NewIds = std::unordered_map<ActorId, ActorId>;

Scene settingsOf(const Scene& scene)
{
    return {.project = scene.project,
            .workPlane = scene.workPlane,
            .transport = scene.transport,
            .waivers = scene.waivers};
}

/// The actors that it changes or removes, and those that it attaches something to.
ActorIds idsReplacedBy(const std::vector<ActorChange>& changes)
{
    ActorIds ids;
    for (const auto& [before, after] : changes) {
        if (before) {
            ids.push_back(before->id);
        }
        if (after && after->parent != 0) {
            ids.push_back(after->parent);
        }
    }
    return ids;
}

/// An actor that is added keeps its id, unless the scene has given that away since.
NewIds reserveIds(const std::vector<ActorChange>& changes, ActorId lastIdBefore, Scene& scene)
{
    NewIds newIds;
    for (const auto& [before, after] : changes) {
        if (!before && after && after->id > lastIdBefore) {
            scene.idCounter.last = std::max(lastIdOf(scene), after->id - 1);
            newIds[after->id] = scene.newId();
        }
    }
    return newIds;
}

Actor withNewIds(Actor actor, const NewIds& newIds)
{
    for (ActorId* id : {&actor.id, &actor.parent}) {
        if (const auto found = newIds.find(*id); found != newIds.end()) {
            *id = found->second;
        }
    }
    return actor;
}

} // namespace

ChangeSet::ChangeSet(const Scene& before, const Scene& after)
    : ChangeSet(before, after,
                changesBetween(withLifted(before, after.ids()), withLifted(after, before.ids())))
{
}

ChangeSet::ChangeSet(const Scene& before, const Scene& after, std::vector<Change> rows)
    : rows_(std::move(rows)), lastIdBefore_(lastIdOf(before))
{
    // An instance that one of them has lifted or deleted is compared as an actor.
    ActorIds ids;
    std::ranges::set_symmetric_difference(before.takenInstances, after.takenInstances,
                                          std::back_inserter(ids));
    const Scene old = withLifted(withLifted(before, after.ids()), ids);
    const Scene fresh = withLifted(withLifted(after, before.ids()), ids);
    for (const Actor& is : fresh.actors) {
        if (const Actor* was = old.find(is.id); was == nullptr || *was != is) {
            actors_.push_back({was != nullptr ? std::optional(*was) : std::nullopt, is});
        }
    }
    for (const Actor& was : old.actors) {
        if (fresh.find(was.id) == nullptr) {
            actors_.push_back({was, std::nullopt});
        }
    }
    if (settingsOf(before) != settingsOf(after)) {
        settings_.emplace(settingsOf(before), settingsOf(after));
    }
}

std::size_t ChangeSet::applyTo(Scene& scene, OnConflict choice) const
{
    Merger merger(choice);
    if (settings_) {
        merger.mergeSettings(scene, settings_->first, settings_->second);
    }
    liftInstances(scene, idsReplacedBy(actors_));
    const NewIds newIds = reserveIds(actors_, lastIdBefore_, scene);
    ActorIds removed;
    std::vector<Actor> added;
    for (const auto& [before, wanted] : actors_) {
        Actor* actor = before ? scene.find(before->id) : nullptr;
        if (!wanted) {
            if (actor != nullptr && (*actor == before || merger.takesInConflict())) {
                removed.push_back(actor->id);
            }
            continue;
        }
        const Actor after = withNewIds(*wanted, newIds);
        if (!before || actor == nullptr) {
            if (findLabel(scene, after.id) == nullptr && (!before || merger.takesInConflict())) {
                added.push_back(after);
            }
        } else if (actor->kind() == before->kind() && actor->kind() == after.kind()) {
            merger.mergeActor(*actor, *before, after);
        } else if (merger.takes(*actor, *before, after)) {
            *actor = after;
        }
    }
    std::ranges::move(added, std::back_inserter(scene.actors));
    std::ranges::sort(scene.actors, {}, &Actor::id);
    scene.remove(removed);
    mendAttachments(scene); // Two sound edits together can leave a parent that is gone, or a circle.
    return merger.conflictCount();
}

bool ChangeSet::fits(const Scene& scene) const
{
    Scene trial = scene;
    return applyTo(trial) == 0;
}

Scene sceneAsRead(Scene scene)
{
    std::erase_if(scene.actors, [](const Actor& actor) { return !actor.origin; });
    for (Actor& actor : scene.actors) {
        actor = asRead(actor);
    }
    return scene;
}

ChangeSet changesSinceRead(const Scene& scene)
{
    Scene read = sceneAsRead(scene);
    for (Actor& actor : read.actors) {
        actor.label = actor.origin->componentName.empty() ? actor.origin->actorLabel : actor.label;
    }
    return {read, scene};
}

} // namespace luxbench
