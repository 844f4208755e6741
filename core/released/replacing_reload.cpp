#include "core/released/replacing_reload.h"

#include <algorithm>
#include <map>
#include <utility>

namespace luxbench {
namespace {

using EditorObject = std::array<std::string, 3>;

EditorObject namesOfOrigin(const Origin& origin)
{
    return {origin.level, origin.actorName, origin.componentName};
}

} // namespace

bool hasEditsTo(const Scene& read, const Scene& scene)
{
    return read.project != scene.project || std::ranges::any_of(read.actors, [&scene](const Actor& actor) {
               const Actor* now = scene.find(actor.id);
               return now == nullptr || *now != actor;
           });
}

void takeReloaded(const Scene& read, const Scene& fresh, Scene& scene, ActorIds& selection)
{
    std::map<EditorObject, ActorId> freshIds; // 0 for one that has gone from the level.
    for (const Scene* level : {&read, &fresh}) {
        for (const Actor& actor : level->actors) {
            if (actor.origin) {
                freshIds[namesOfOrigin(*actor.origin)] = level == &fresh ? actor.id : 0;
            }
        }
    }
    std::vector<Actor> before = std::exchange(scene.actors, fresh.actors);
    scene.project = fresh.project;
    std::map<ActorId, ActorId> newIds;
    ActorIds kept;
    for (Actor& actor : before) {
        const ActorId old = actor.id;
        const auto replaced = actor.origin ? freshIds.find(namesOfOrigin(*actor.origin)) : freshIds.end();
        newIds[old] =
            replaced != freshIds.end() ? replaced->second : kept.emplace_back(scene.add(std::move(actor)));
    }
    for (const ActorId id : kept) {
        scene.find(id)->parent = newIds[scene.find(id)->parent];
    }
    std::ranges::transform(selection, selection.begin(), [&newIds](ActorId id) { return newIds[id]; });
    std::erase(selection, 0);
}

} // namespace luxbench
