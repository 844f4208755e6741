#include "core/scene/scene.h"

#include "core/scene/backdrop/lifting.h"

#include <algorithm>
#include <unordered_set>

namespace luxbench {
namespace {

template <class Actors>
auto* findById(Actors& actors, ActorId id)
{
    const auto found = std::ranges::lower_bound(actors, id, {}, &Actor::id);
    return found != actors.end() && found->id == id ? &*found : nullptr;
}

} // namespace

ActorIds Scene::ids() const
{
    ActorIds all(actors.size());
    std::ranges::transform(actors, all.begin(), &Actor::id);
    return all;
}

const Actor* Scene::find(ActorId id) const
{
    return findById(actors, id);
}

Actor* Scene::find(ActorId id)
{
    return findById(actors, id);
}

const Atmosphere* Scene::atmosphere() const
{
    const Atmosphere* last = nullptr;
    for (const Actor& actor : actors) {
        if (const auto* atmosphere = std::get_if<Atmosphere>(&actor.body)) {
            last = atmosphere;
        }
    }
    return last;
}

ActorId Scene::newId()
{
    return idCounter.last = lastIdOf(*this) + 1;
}

ActorId Scene::add(Actor actor)
{
    actor.id = newId();
    actors.push_back(std::move(actor));
    return actors.back().id;
}

void Scene::remove(const ActorIds& ids)
{
    idCounter.last = lastIdOf(*this);
    liftInstances(*this, ids);
    const std::unordered_set<ActorId> doomed(ids.begin(), ids.end());
    std::erase_if(actors, [&doomed](const Actor& actor) { return doomed.contains(actor.id); });
    for (Actor& actor : actors) {
        actor.parent = doomed.contains(actor.parent) ? 0 : actor.parent;
    }
}

void editFacts(Scene& scene, const std::function<void(LevelFacts&)>& change)
{
    LevelFacts facts = scene.level ? *scene.level : LevelFacts();
    change(facts);
    scene.level = facts == LevelFacts() ? Shared<LevelFacts>() : Shared(std::move(facts));
}

ActorId lastIdOf(const Scene& scene)
{
    return std::max({scene.idCounter.last, scene.actors.empty() ? 0 : scene.actors.back().id,
                     scene.backdrop ? scene.backdrop->lastId() : 0});
}

Vec3 viewpointOf(const Scene& scene)
{
    return scene.workPlane.centre() + Vec3(0.0, 0.0, headHeightCm);
}

} // namespace luxbench
