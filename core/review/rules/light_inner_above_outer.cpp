#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

void checkInnerAboveOuter(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor* actor : lightsOf(survey.scene)) {
        const Light& light = *actor->light();
        if (light.kind != LightKind::Spot || light.innerCone <= light.outerCone ||
            !knows(*actor, {PropertyId::InnerConeAngle, PropertyId::OuterConeAngle})) {
            continue;
        }
        Light wanted = light;
        std::swap(wanted.innerCone, wanted.outerCone);
        findings.push_back(about(
            *actor,
            translatable(
                "core",
                "Its inner cone of %1° is wider than its outer cone of %2°, so the engine widens the beam to %3° with a hard edge.")
                .arg(light.innerCone)
                .arg(light.outerCone)
                .arg(coneOf(light, survey.scene.engine()).outer),
            lightFix(*actor, translatable("core", "Swap the angles"), wanted),
            (light.innerCone - light.outerCone).value()));
    }
}

} // namespace

Rule rules::lightInnerAboveOuter()
{
    return {"light_inner_above_outer", Severity::Warning,
            translatable("core", "The inner cone is wider than the outer"), checkInnerAboveOuter};
}

} // namespace luxbench
