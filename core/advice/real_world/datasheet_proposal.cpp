#include "core/advice/placing/lamps.h"
#include "core/advice/real_world/datasheet.h"

#include <ranges>

namespace luxbench {

Result<DatasheetAnswer> proposeFromDatasheet(const Scene& scene, const Datasheet& sheet,
                                             const ActorIds& lights)
{
    DatasheetAnswer answer;
    answer.proposal.scene = scene;
    ActorIds matched = lights;
    std::erase_if(matched, [&](ActorId id) {
        return scene.find(id) == nullptr ||
               scene.find(id)->kind() != static_cast<ActorKind>(lightKindOf(sheet.shape));
    });
    if (matched.empty()) {
        Light light = blankLamp(sheet.shape, scene.project);
        light.sourceLength = sheet.length.value_or(light.sourceLength);
        reachWorkPlane(light, scene, defaultLampLocation(scene));
        matched = {addLamp(answer.proposal.scene, light, "Lamp", defaultLampLocation(scene))};
    }
    // Backwards, so that the words are the first one's.
    for (const ActorId id : std::views::reverse(matched)) {
        Actor& actor = *answer.proposal.scene.find(id);
        if (actor.unknown.any()) {
            return failure(translatable("core", "some of %1's values sit in a Blueprint that was not read")
                               .arg(actor.label));
        }
        const Result<DatasheetMatch> match = matchDatasheet(sheet, *actor.light(), scene.engine());
        if (!match) {
            return failure(match);
        }
        actor.body = match->light;
        answer.match = *match;
    }
    answer.sentence = answer.match.sentence;
    answer.proposal.notes = answer.match.notes;
    return answer;
}

} // namespace luxbench
