#include "core/advice/radii/radius_advice.h"
#include "core/review/rules/rules.h"
#include "core/solver/beam.h"

namespace luxbench {
namespace {

void checkRadiusStarves(const LevelSurvey& survey, Findings& findings)
{
    for (const SurveyedLight& light : survey.lights) {
        // With exponent falloff the radius is the whole curve, and losing half is no accident.
        if (!light.throwDistance || light.emitter.falloffExponent ||
            !knows(*light.actor, {PropertyId::AttenuationRadius})) {
            continue;
        }
        const Centimetres distance = *light.throwDistance;
        const double kept = keptAt(light.emitter, distance).value();
        if (kept >= 0.5) {
            continue;
        }
        Emitter unlimited = light.emitter;
        unlimited.radius = distance * 1e6;
        const Vec3 point = light.emitter.position + light.throwDirection * distance.value();
        const Lux whole = illuminance(unlimited, point, -light.throwDirection);
        if (whole <= Lux()) {
            continue;
        }
        Light wanted = *light.actor->light();
        wanted.attenuationRadius =
            radiusToLightSubject(light.emitter, distance, defaultKeptShare).radius.value_or(distance);
        findings.push_back(about(
            *light.actor,
            translatable(
                "core",
                "%1, %2 cm away, gets %3 lx instead of %4: a radius of %5 cm keeps %6% of the light there.")
                .arg(light.surfaceLabel != nullptr ? Message::verbatim(*light.surfaceLabel)
                                                   : translatable("core", "The work plane"))
                .arg(distance)
                .arg(whole * kept)
                .arg(whole)
                .arg(light.emitter.radius)
                .arg(100.0 * kept),
            lightFix(*light.actor, translatable("core", "Set the radius that keeps 90%"), wanted),
            whole.value() * (1.0 - kept)));
    }
}

} // namespace

Rule rules::lightRadiusStarves()
{
    return {"light_radius_starves", Severity::Warning, translatable("core", "The radius starves the surface"),
            checkRadiusStarves};
}

} // namespace luxbench
