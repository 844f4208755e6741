#include "core/engine/units.h"
#include "core/review/rules/rules.h"
#include "core/scene/lighting.h"

namespace luxbench {
namespace {

void checkBlackLights(const LevelSurvey& survey, Findings& findings)
{
    const EngineVersion& engine = survey.scene.engine();
    for (const Actor* actor : lightsOf(survey.scene)) {
        const Light& light = *actor->light();
        if (light.unit != IntensityUnit::Nits || light.intensity <= 0.0 ||
            !knows(*actor, {PropertyId::SourceRadius, PropertyId::SourceWidth, PropertyId::SourceHeight}) ||
            knownCandelas(*actor, engine) != Candelas()) {
            continue;
        }
        const bool isRect = light.kind == LightKind::Rect;
        const Light defaults;
        Light wanted = light;
        if (isRect) {
            wanted.sourceWidth = light.sourceWidth > Centimetres() ? light.sourceWidth : defaults.sourceWidth;
            wanted.sourceHeight =
                light.sourceHeight > Centimetres() ? light.sourceHeight : defaults.sourceHeight;
        } else {
            wanted.sourceRadius = Centimetres(5.0);
        }
        const Message size = isRect
                                 ? translatable("core", "a source of %1 × %2 cm")
                                       .arg(wanted.sourceWidth)
                                       .arg(wanted.sourceHeight)
                                 : translatable("core", "a Source Radius of %1 cm").arg(wanted.sourceRadius);
        findings.push_back(about(
            *actor,
            translatable(
                "core",
                "Its %1 nits are multiplied by a source area of 0, so it gives no light. With %2 it would give %3 cd.")
                .arg(light.intensity)
                .arg(size)
                .arg(candelasOf(wanted, engine).value_or(Candelas())),
            lightFix(*actor, translatable("core", "Give it %1").arg(size), wanted), light.intensity));
    }
}

} // namespace

Rule rules::lightBlack()
{
    return {"light_black", Severity::Error, translatable("core", "A light in Nits has no size"),
            checkBlackLights};
}

} // namespace luxbench
