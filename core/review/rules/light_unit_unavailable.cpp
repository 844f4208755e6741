#include "core/engine/units.h"
#include "core/review/rules/rules.h"
#include "core/scene/lighting.h"

namespace luxbench {
namespace {

void checkUnitUnavailable(const LevelSurvey& survey, Findings& findings)
{
    const EngineVersion& engine = survey.scene.engine();
    for (const Actor* actor : lightsOf(survey.scene)) {
        const Light& light = *actor->light();
        if (!actor->isLocalLight() || hasUnit(engine, light.unit)) {
            continue;
        }
        const std::optional<Candelas> candelas = knownCandelas(*actor, engine);
        const Message sentence =
            candelas ? translatable(
                           "core",
                           "Unreal %1 has no %2 unit, so it cannot read %3 as the %4 cd that it stands for.")
                     : translatable("core", "Unreal %1 has no %2 unit.");
        findings.push_back(about(*actor,
                                 sentence.arg(engine.name)
                                     .arg(namesOf(light.unit).engineName)
                                     .arg(light.intensity)
                                     .arg(candelas.value_or(Candelas())),
                                 candelas ? unitFix(*actor, IntensityUnit::Candelas, engine) : Fix()));
    }
}

} // namespace

Rule rules::lightUnitUnavailable()
{
    return {"light_unit_unavailable", Severity::Error, translatable("core", "This engine lacks the unit"),
            checkUnitUnavailable};
}

} // namespace luxbench
