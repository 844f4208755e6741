#include "core/scene/labels.h"

#include "core/base/text.h"
#include "core/scene/backdrop/lifting.h"

namespace luxbench {

ActorIds findLabelled(const Scene& scene, std::string_view label, const ActorFilter& accepts)
{
    ActorIds exact;
    ActorIds inOtherCase;
    for (const Actor& actor : scene.actors) {
        if (equalsIgnoringCase(actor.label, label) && (!accepts || accepts(actor))) {
            (actor.label == label ? exact : inOtherCase).push_back(actor.id);
        }
    }
    forEachInstance(scene, [&](const Instance& instance) {
        if (equalsIgnoringCase(instance.label, label) &&
            (!accepts || accepts(scene.backdrop->actorOf(instance)))) {
            (instance.label == label ? exact : inOtherCase).push_back(instance.id);
        }
    });
    ActorIds& found = exact.empty() ? inOtherCase : exact;
    std::ranges::sort(found);
    return std::move(found);
}

} // namespace luxbench
