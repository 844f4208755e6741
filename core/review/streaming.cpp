#include "core/review/streaming.h"

#include "core/base/text.h"
#include "core/scene/level_facts.h"

#include <algorithm>

namespace luxbench {

std::vector<std::string> sublevelsOnDemand(const Scene& scene)
{
    std::vector<std::string> names;
    for (const LevelLayer& layer :
         scene.level ? std::span(scene.level->layers) : std::span<const LevelLayer>()) {
        if (layer.isOnDemand && layer.isOn) {
            names.push_back(layer.name);
        }
    }
    return names;
}

bool mayNeverMeet(const Scene& scene, std::span<const ActorId> actors)
{
    const auto holdsOne = [&](const std::string& sublevel) {
        return std::ranges::any_of(actors, [&](ActorId id) {
            const Actor* actor = scene.find(id);
            return actor != nullptr && actor->origin &&
                   lowerCase(actor->origin->level).ends_with("/" + lowerCase(sublevel));
        });
    };
    return actors.size() > 1 && std::ranges::count_if(sublevelsOnDemand(scene), holdsOne) > 1;
}

} // namespace luxbench
