#include "core/exposure/grey_card.h"

#include "core/engine/units.h"
#include "core/scene/lighting.h"
#include "core/scene/scene_lighting.h"
#include "core/scene/unevaluated.h"

#include <cmath>

namespace luxbench {

CardReading readCard(Lux illuminance, const ExposureSettings& settings, const ProjectSettings& project)
{
    const Nits luminance = matteLuminance(illuminance, middleGrey);
    const Nits whitePoint = adaptedWhitePoint(whitePointRange(settings, project), luminance);
    const double exposed =
        luminance.value() * exposureScale(whitePoint, biasAt(luminance, settings, project));
    return {.luminance = luminance,
            .whitePoint = whitePoint,
            .ev100 = ev100FromWhitePoint(whitePoint, project),
            .exposed = exposed,
            .overMiddleGrey = stopsOf(exposed / middleGrey),
            .displayLevel = displayLevel(settings.film(), exposed)};
}

Lux middleGreyLux(Nits whitePoint, Stops bias)
{
    return Lux(middleGrey / (matteLuminance(Lux(1.0), middleGrey).value() * exposureScale(whitePoint, bias)));
}

Lux leastVisibleLux(const CardReading& card, const ExposureSettings& settings)
{
    return middleGreyLux(card.whitePoint, settings.bias()) * (leastVisibleStep(settings.film()) / middleGrey);
}

ExposureOverrides overridesForEv100(Ev100 ev100, const ExposureSettings& settings,
                                    const ProjectSettings& project)
{
    using enum ExposureField;
    ExposureOverrides overrides;
    if (settings.method() == MeteringMode::Manual) {
        // The shutter, because it alone changes nothing but the exposure and has no floor.
        overrides[ApplyPhysicalCamera] = 1.0;
        overrides[ShutterSpeed] =
            cameraForEv100(settings.camera(), CameraControl::Shutter, ev100).shutterSpeedPerSecond;
    } else {
        overrides[MinBrightness] = overrides[MaxBrightness] = limitFromEv100(ev100, project);
    }
    return overrides;
}

MiddleGreyOptions middleGreyOptions(Lux illuminance, const ExposureSettings& settings,
                                    const ProjectSettings& project)
{
    const Stops over = readCard(illuminance, settings, project).overMiddleGrey;
    const double factor = 1.0 / ratioOf(over);
    const bool scalingWorks =
        std::abs(readCard(illuminance * factor, settings, project).overMiddleGrey.value()) < 1e-6;
    return {.ev100 = ev100ForMiddleGrey(
                illuminance, biasAt(matteLuminance(illuminance, middleGrey), settings, project), project),
            .compensation = Stops(settings[ExposureField::Bias]) - over,
            .lightFactor = scalingWorks ? std::optional(factor) : std::nullopt};
}

void scaleLights(Scene& scene, double factor)
{
    // A captured sky follows its sun.
    const SceneLighting lighting(scene);
    for (Actor& actor : scene.actors) {
        if (isBrightnessKnown(actor) && !hasUnknownFactor(actor) && !lighting.capturesAtmosphere(actor)) {
            *actor.light() = scaledBy(*actor.light(), factor, scene.engine());
        }
    }
}

} // namespace luxbench
