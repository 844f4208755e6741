#include "core/advice/real_world/profile_advice.h"
#include "core/engine/units.h"
#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

void checkIesUnits(const LevelSurvey& survey, Findings& findings)
{
    const EngineVersion& engine = survey.scene.engine();
    for (const Actor* actor : lightsOf(survey.scene)) {
        const Light& light = *actor->light();
        Message sentence = iesUnitTrap(light, engine);
        if (sentence.isEmpty() ||
            !knows(*actor, {PropertyId::IntensityUnits, PropertyId::IesBrightnessScale})) {
            continue;
        }
        Light one = light;
        one.usesIesIntensity = false;
        one.intensity = 1.0;
        Light wanted = light;
        wanted.unit = IntensityUnit::Candelas;
        sentence = translatable("core", "%1 It gives %2% of what the luminaire does.")
                       .arg(sentence)
                       .arg(100.0 * candelasOf(one, engine).value_or(Candelas()).value());
        findings.push_back(about(*actor, sentence,
                                 lightFix(*actor, translatable("core", "Set the unit to Candelas"), wanted)));
    }
}

} // namespace

Rule rules::lightIesUnits()
{
    return {"light_ies_units", Severity::Warning,
            translatable("core", "IES intensity goes through the wrong unit"), checkIesUnits};
}

} // namespace luxbench
