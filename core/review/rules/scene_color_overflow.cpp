#include "core/review/rules/rules.h"

namespace luxbench {
namespace {

constexpr double largestHalfFloat = 65504.0;

/// `what` shows `luminance` to a view with these layers, even at the darkest exposure that it allows.
void checkLuminance(const Actor& actor, const Message& what, Nits luminance, const ExposureLayers& layers,
                    const Scene& scene, Findings& findings)
{
    const ExposureSettings settings = blended(layers, scene.project).settings;
    const Nits whitePoint = whitePointRange(settings, scene.project).most;
    const Nits most(largestHalfFloat / exposureScale(whitePoint, settings.bias()));
    // A limit that is no luminance at all has a finding of its own.
    if (luminance > most && whitePoint > Nits()) {
        findings.push_back(about(
            actor,
            translatable(
                "core",
                "%1 shows %2 cd/m², but at EV100 %3 scene colour ends near %4 cd/m² (inferred). It clips before the tone curve; the exposure must rise by %5 stops.")
                .arg(what)
                .arg(luminance)
                .arg(ev100FromWhitePoint(whitePoint, scene.project))
                .arg(most)
                .arg(stopsOf(luminance / most)),
            {}, luminance / most));
    }
}

void checkSceneColorOverflow(const LevelSurvey& survey, Findings& findings)
{
    const Scene& scene = survey.scene;
    // Nearer than this is a lamp's own housing.
    constexpr Centimetres leastThrow(20.0);
    for (const SurveyedLight& light : survey.lights) {
        if (light.emitter.kind == LightKind::Directional) {
            const Nits white = matteLuminance(Lux(light.emitter.strength), 1.0);
            const Message what = translatable("core", "A white surface facing it");
            const std::size_t count = findings.size();
            for (const ExposureView& view : survey.views) {
                // The sun need not shine into a bounded volume.
                if (findings.size() == count && (view.actor == nullptr || view.actor->camera() != nullptr)) {
                    checkLuminance(*light.actor, what, white, view.layers, scene, findings);
                }
            }
        } else if (light.throwDistance && *light.throwDistance >= leastThrow) {
            const Vec3 point = light.emitter.position + light.throwDirection * light.throwDistance->value();
            checkLuminance(*light.actor, translatable("core", "A white surface where it shines"),
                           matteLuminance(illuminance(light.emitter, point, -light.throwDirection), 1.0),
                           survey.stack.layersAt(point), scene, findings);
        }
    }
    for (const Actor& actor : scene.actors) {
        const Nits emission = actor.shape() != nullptr && actor.shape()->isVisible ? actor.shape()->emission
                              : actor.room() != nullptr ? actor.room()->ceilingEmission
                                                        : Nits();
        if (emission > Nits()) {
            checkLuminance(actor, translatable("core", "Its emissive surface"), emission,
                           survey.stack.layersAt(actor.transform.location), scene, findings);
        }
    }
}

} // namespace

Rule rules::sceneColorOverflow()
{
    return {"scene_color_overflow", Severity::Error, translatable("core", "Scene colour overflows"),
            checkSceneColorOverflow};
}

} // namespace luxbench
