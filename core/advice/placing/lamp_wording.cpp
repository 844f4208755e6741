#include "core/advice/placing/lamp_wording.h"

#include "core/base/numbers.h"
#include "core/engine/ies.h"
#include "core/engine/units.h"

namespace luxbench {

Message typedBrightness(const Light& light)
{
    if (takesIesIntensity(light)) {
        return translatable("core", "an IES Intensity Scale of %1").arg(light.iesBrightnessScale);
    }
    if (!isLocal(light.kind)) {
        return light.kind == LightKind::Sky ? translatable("core", "Intensity %1").arg(light.intensity)
                                            : translatable("core", "%1 lx").arg(light.intensity);
    }
    const std::string number = std::abs(light.intensity) >= 1000.0 ? formatReadable(light.intensity)
                                                                   : formatPlain(light.intensity, 4);
    return Message::verbatim(light.unit == IntensityUnit::Ev
                                 ? "EV " + number
                                 : number + " " + std::string(namesOf(light.unit).symbol));
}

Message whatToType(const Light& light)
{
    if (light.kind == LightKind::Spot) {
        return translatable("core", "%1, inner cone %2° and outer cone %3°")
            .arg(typedBrightness(light))
            .arg(light.innerCone)
            .arg(light.outerCone);
    }
    return light.kind == LightKind::Rect ? translatable("core", "%1 on %2 by %3 cm")
                                               .arg(typedBrightness(light))
                                               .arg(light.sourceWidth)
                                               .arg(light.sourceHeight)
                                         : typedBrightness(light);
}

} // namespace luxbench
