#include "core/scene/labels.h"

#include "core/base/text.h"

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
    return exact.empty() ? inOtherCase : exact;
}

} // namespace luxbench
