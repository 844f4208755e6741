#include "core/scene/identity.h"

#include "core/scene/backdrop/lifting.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace luxbench {
namespace {

/// By rising id. What was not read from the editor goes by its label.
std::vector<std::pair<ActorId, std::string>> identitiesIn(const Scene& scene)
{
    std::vector<std::pair<ActorId, std::string>> identities;
    const auto add = [&identities](const Actor& actor) {
        identities.emplace_back(actor.id, actor.origin ? identityOf(*actor.origin) : actor.label);
    };
    std::ranges::for_each(scene.actors, add);
    forEachInstance(scene, [&](const Instance& instance) { add(scene.backdrop->actorOf(instance)); });
    std::ranges::sort(identities);
    return identities;
}

} // namespace

std::string editorObjectOf(const Origin& origin)
{
    // Without a level, a name such as PointLight_0 says too little.
    return origin.level + '\n' + origin.actorName + '\n' + origin.componentName + '\n' +
           (origin.level.empty() ? origin.actorLabel : "");
}

std::string identityOf(const Origin& origin)
{
    return editorObjectOf(origin) + '\n' + origin.placement;
}

std::unordered_map<ActorId, ActorId> adoptIds(Scene& fresh, const Scene& known, ActorId lastId)
{
    const std::vector<std::pair<ActorId, std::string>> knownIdentities = identitiesIn(known);
    // Those that share one are paired in their order.
    std::unordered_map<std::string_view, ActorIds> knownIds;
    for (const auto& [id, identity] : std::views::reverse(knownIdentities)) {
        knownIds[identity].push_back(id);
    }
    std::unordered_map<ActorId, ActorId> newIds;
    for (const auto& [id, identity] : identitiesIn(fresh)) {
        const auto found = knownIds.find(identity);
        if (found == knownIds.end() || found->second.empty()) {
            newIds[id] = ++lastId;
        } else {
            newIds[id] = found->second.back();
            found->second.pop_back();
        }
    }
    renumber(fresh, [&newIds](ActorId id) { return newIds.at(id); });
    fresh.idCounter.last = lastId;
    return newIds;
}

} // namespace luxbench
