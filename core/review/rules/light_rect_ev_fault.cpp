#include "core/engine/ies.h"
#include "core/engine/units.h"
#include "core/review/rules/rules.h"
#include "core/scene/lighting.h"

namespace luxbench {
namespace {

void checkRectEvFault(const LevelSurvey& survey, Findings& findings)
{
    const EngineVersion& engine = survey.scene.engine();
    for (const Actor* actor : lightsOf(survey.scene)) {
        const Light& light = *actor->light();
        const std::optional<Candelas> given = knownCandelas(*actor, engine);
        if (light.unit != IntensityUnit::Ev || !given || takesIesIntensity(light) ||
            !hasUnit(engine, light.unit) || !hasEvFault(light, engine)) {
            continue;
        }
        Light sound = light;
        sound.kind = LightKind::Point;
        const Candelas meant = candelasOf(sound, engine).value_or(Candelas());
        // The picture that the artist has been judging stays, unless it is black.
        Light wanted = light;
        wanted.unit = IntensityUnit::Candelas;
        wanted.intensity = (*given > Candelas() ? *given : meant).value();
        const Message sentence =
            engine.hasRectEvFault
                ? translatable(
                      "core",
                      "EV %1 gives %2 cd instead of %3: Unreal %4 multiplies a rect light by its EV once more.")
                : translatable(
                      "core",
                      "EV %1 gives %2 cd instead of %3: in Unreal %4 it keeps the fault of the older version that saved it.");
        findings.push_back(
            about(*actor,
                  sentence.arg(light.intensity).arg(std::max(*given, Candelas())).arg(meant).arg(engine.name),
                  lightFix(*actor, translatable("core", "Type it in Candelas"), wanted)));
    }
}

} // namespace

Rule rules::lightRectEvFault()
{
    return {"light_rect_ev_fault", Severity::Error,
            translatable("core", "A rect light in EV has the wrong brightness"), checkRectEvFault};
}

} // namespace luxbench
