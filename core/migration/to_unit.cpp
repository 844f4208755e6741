#include "core/engine/units.h"
#include "core/migration/finishing.h"

namespace luxbench {
namespace {

Result<Light> converted(const Actor& actor, IntensityUnit unit, const EngineVersion& engine)
{
    const Light& light = *actor.light();
    if (usesExponentFalloff(light)) {
        return failure(translatable(
            "core",
            "Unchanged: with inverse-square falloff off it has no physical unit, and the engine forces Unitless."));
    }
    if (const Message reason = whyNotRescaled(actor); !reason.isEmpty()) {
        return failure(reason);
    }
    if (light.unit == unit) {
        return light;
    }
    if (unit == IntensityUnit::Ev && light.kind == LightKind::Rect && engine.hasRectEvFault) {
        return failure(
            translatable("core", "Unchanged: Unreal %1 miscalculates a rect light in EV.").arg(engine.name));
    }
    const Result<Light> result = convertedTo(light, unit, engine);
    return result ? result : failure(translatable("core", "Unchanged: %1.").arg(result.error().cause));
}

} // namespace

Result<Migration> migrateToUnit(const Scene& scene, IntensityUnit unit)
{
    const std::string_view unitName = namesOf(unit).engineName;
    if (!hasUnit(scene.engine(), unit)) {
        return failure(
            translatable("core", "Unreal %1 has no %2 unit").arg(scene.engine().name).arg(unitName));
    }
    Migration migration{{scene, {}}, {}, {}};
    GroupedNotes notes;
    int lights = 0;
    int changed = 0;
    for (Actor& actor : migration.scene.actors) {
        if (!actor.isLocalLight()) {
            continue;
        }
        ++lights;
        const Result<Light> light = converted(actor, unit, scene.engine());
        if (!light) {
            notes.add(actor.label, light.error().cause);
        } else if (*light != *actor.light()) {
            if (light->iesBrightnessScale != actor.light()->iesBrightnessScale) {
                notes.add(
                    actor.label,
                    translatable(
                        "core",
                        "It takes its intensity from its IES asset, so its scale changes. The shared asset does not."));
            }
            *actor.light() = *light;
            noteBlueprint(actor, notes);
            ++changed;
        }
    }
    migration.summary = changed == 0
                            ? translatable("core", "There is no light to convert to %1.").arg(unitName)
                            : translatable("core", "Lights that go to %1 at equal brightness: %2 of %3.")
                                  .arg(unitName)
                                  .arg(changed)
                                  .arg(lights);
    finish(migration, scene, notes);
    return migration;
}

} // namespace luxbench
