#include "core/review/rules/rules.h"
#include "core/review/streaming.h"
#include "core/scene/scene_lighting.h"

namespace luxbench {
namespace {

void checkSkyDuplicate(const LevelSurvey& survey, Findings& findings)
{
    const SceneLighting lighting(survey.scene);
    for (const Actor& actor : survey.scene.actors) {
        // A Blueprint that was not read may switch one of them off.
        const auto isUnreadRival = [&actor](const Actor& other) {
            return other.kind() == actor.kind() && other.unknown.any();
        };
        if (!lighting.isOutranked(actor) || std::ranges::any_of(survey.scene.actors, isUnreadRival)) {
            continue;
        }
        const auto isRival = [&](const Actor& other) {
            return other.kind() == actor.kind() && other.id != actor.id &&
                   (other.light() == nullptr || isLightOn(*other.light())) &&
                   !mayNeverMeet(survey.scene, std::array{actor.id, other.id});
        };
        if (const auto rival = std::ranges::find_if(survey.scene.actors, isRival);
            rival != survey.scene.actors.end()) {
            findings.push_back(about(
                actor,
                translatable("core", "The level has another %1 (%2), and only one acts. Keep one of them.")
                    .arg(classOf(actor.kind()).displayName)
                    .arg(rival->label)));
        }
    }
}

} // namespace

Rule rules::skyDuplicate()
{
    return {"sky_duplicate", Severity::Error, translatable("core", "Two sky lights or atmospheres"),
            checkSkyDuplicate};
}

} // namespace luxbench
