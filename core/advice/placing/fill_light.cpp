#include "core/advice/placing/fill_light.h"

#include "core/advice/placing/lamps.h"
#include "core/advice/placing/standing.h"
#include "core/advice/radii/recommended_radius.h"
#include "core/engine/units.h"
#include "core/solver/light_field.h"

namespace luxbench {

Answer proposeFillLight(const Scene& scene, const FloorRegion& region)
{
    constexpr Centimetres usualHeight(250.0);
    Answer answer{.proposal = {scene}};
    Scene& lit = answer.proposal.scene;
    const std::optional<Centimetres> headroom = headroomAt(scene, region.at);
    const Centimetres height = headroom ? std::min(*headroom - dropFromCeiling, usualHeight) : usualHeight;

    Light light = classDefaultLight(LightKind::Point, scene.engine());
    light.mobility = Mobility::Movable;
    light.unit = IntensityUnit::Candelas;
    // To two digits, as an artist would type it.
    light.intensity =
        parseNumber(formatPlain(region.greyLux / inverseSquare(Candelas(1.0), height), 2)).value_or(1.0);
    light = convertedTo(light, scene.project.usableDefaultUnit(), scene.engine()).value_or(light);
    Actor& lamp =
        *lit.find(addLamp(lit, light, "Fill", (region.at + height.value() * Vec3::UnitZ()).array().round()));
    const LightField field = lightFieldOf(lit);
    lamp.light()->attenuationRadius =
        RadiusAdvisor(lit, field, region.greyLux).recommend(lamp).radius.value_or(light.attenuationRadius);
    answer.sentence =
        translatable("core",
                     "A point light of %1 with a radius of %2 cm shows the floor under it as middle grey.")
            .arg(typedBrightness(*lamp.light()))
            .arg(lamp.light()->attenuationRadius);
    return answer;
}

} // namespace luxbench
