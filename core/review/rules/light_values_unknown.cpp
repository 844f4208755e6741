#include "core/advice/readouts/light_notes.h"
#include "core/review/rules/rules.h"

#include <algorithm>

namespace luxbench {
namespace {

void checkValuesUnknown(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor* actor : lightsOf(survey.scene)) {
        const std::vector<LightNote> notes = notesInScene(survey.scene, *actor);
        const auto leftOut = std::ranges::find(notes, LightNote::Effect::LeftOut, &LightNote::effect);
        if (leftOut != notes.end()) {
            findings.push_back(about(*actor, leftOut->sentence, {}, 1.0));
        } else if (actor->unknown.any()) {
            findings.push_back(about(
                *actor,
                translatable(
                    "core",
                    "%1 of its values are set in the class %2, which was not read. The review passes over them.")
                    .arg(actor->unknown.count())
                    .arg(actor->ownerClass)));
        }
    }
}

} // namespace

Rule rules::lightValuesUnknown()
{
    return {"light_values_unknown", Severity::Note, translatable("core", "Values are unknown"),
            checkValuesUnknown};
}

} // namespace luxbench
