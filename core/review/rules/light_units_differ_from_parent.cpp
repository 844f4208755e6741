#include "core/engine/units.h"
#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

/// The instance still has its Blueprint's number, which was typed for `parentUnit`.
Finding withParentRead(const Actor& actor, IntensityUnit parentUnit, const EngineVersion& engine)
{
    const Light& light = *actor.light();
    Light parent = light;
    parent.unit = parentUnit;
    const Candelas meant = candelasOf(parent, engine).value_or(Candelas());
    return about(
        actor,
        translatable(
            "core",
            "It is in %1, but takes its Intensity of %2 from a Blueprint that is in %3: it gives %4 cd instead of %5.")
            .arg(namesOf(light.unit).engineName)
            .arg(light.intensity)
            .arg(namesOf(parentUnit).engineName)
            .arg(candelasOf(light, engine).value_or(Candelas()))
            .arg(meant),
        lightFix(actor, translatable("core", "Take the Blueprint's unit"), parent));
}

void checkUnitsDifferFromParent(const LevelSurvey& survey, Findings& findings)
{
    for (const Actor* actor : lightsOf(survey.scene)) {
        const Light& light = *actor->light();
        if (!actor->isLocalLight() || usesExponentFalloff(light)) {
            continue;
        }
        const Origin* origin = actor->origin.get();
        const Light* asRead = origin != nullptr ? std::get_if<Light>(&origin->body) : nullptr;
        if (asRead != nullptr && origin->blueprintUnit) {
            if (*origin->blueprintUnit != light.unit && origin->inheritsIntensity &&
                asRead->intensity == light.intensity) {
                findings.push_back(withParentRead(*actor, *origin->blueprintUnit, survey.scene.engine()));
            }
        } else if (knows(*actor, {PropertyId::IntensityUnits}) && !knows(*actor, {PropertyId::Intensity})) {
            // The editor writes only what differs from the parent.
            findings.push_back(about(
                *actor,
                translatable(
                    "core",
                    "It sets its own unit, %1, but takes its Intensity from the class %2, where that number is in another unit.")
                    .arg(namesOf(light.unit).engineName)
                    .arg(actor->ownerClass)));
        }
    }
}

} // namespace

Rule rules::lightUnitsDifferFromParent()
{
    return {"light_units_differ_from_parent", Severity::Warning,
            translatable("core", "The unit differs from the Blueprint's"), checkUnitsDifferFromParent};
}

} // namespace luxbench
