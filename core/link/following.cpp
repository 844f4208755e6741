#include "core/link/following.h"

#include "core/scene/backdrop/lifting.h"

#include <algorithm>

namespace luxbench {

Result<WatchReply> watchEditor(EditorSession& session, const Patience& patience)
{
    return session.call("watch", "{}", patience).and_then(readWatchReply);
}

ActorIds idsOfEditorActors(const Scene& scene, const std::set<EditorName>& names)
{
    ActorIds ids;
    std::set<EditorName> lit;
    for (const Actor& actor : scene.actors) {
        if (actor.light() != nullptr && actor.origin &&
            names.contains({actor.origin->level, actor.origin->actorName})) {
            ids.push_back(actor.id);
            lit.emplace(actor.origin->level, actor.origin->actorName);
        }
    }
    const auto addUnlit = [&](ActorId id, const EditorName& name) {
        if (names.contains(name) && !lit.contains(name)) {
            ids.push_back(id);
        }
    };
    for (const Actor& actor : scene.actors) {
        if (actor.origin) {
            addUnlit(actor.id, {actor.origin->level, actor.origin->actorName});
        }
    }
    forEachInstance(scene, [&](const Instance& instance) {
        if (const Shared<Origin>& origin = scene.backdrop->prototypes()[instance.prototype].origin) {
            addUnlit(instance.id, {origin->level, instance.actorName});
        }
    });
    std::ranges::sort(ids);
    return ids;
}

} // namespace luxbench
