#include "core/advice/targets/goals.h"

#include "core/advice/answer.h"
#include "core/advice/targets/light_shares.h"
#include "core/exposure/exposure_stack.h"
#include "core/exposure/grey_card.h"

namespace luxbench {

Result<Target> middleGreyOn(Target place, const Scene& scene)
{
    const ExposureSettings settings = exposureAt(scene, viewpointOf(scene)).settings;
    const WhitePointRange range = whitePointRange(settings, scene.project);
    if (!range.isFixed()) {
        return failure(translatable(
            "core",
            "auto exposure would undo any change of light: use Manual, or set Min and Max EV100 alike"));
    }
    place.relation = TargetRelation::EqualTo;
    place.lux = middleGreyLux(range.most, settings.bias());
    return place;
}

Result<Target> stopsUnderKeyOn(Target place, const Scene& scene, ActorId key, Stops under,
                               const SolveOptions& options)
{
    LightField field = lightFieldOf(scene);
    std::erase_if(field.emitters, [key](const Emitter& emitter) { return emitter.actor != key; });
    const std::optional<std::vector<TargetLight>> light = lightOnTargets(field, {&place, 1}, options);
    if (!light) {
        return stopped();
    }
    if (light->front().shares.empty()) {
        const Actor* actor = scene.find(key);
        return failure(translatable("core", "the key, %1, gives no light on %2")
                           .arg(actor != nullptr ? actor->label : std::string())
                           .arg(place.name));
    }
    place.relation = TargetRelation::EqualTo;
    place.lux = Lux(light->front().shares.front().lux) / ratioOf(under);
    place.countsOtherLight = false;
    place.name = translatable("core", "%1 (other light aside)").arg(place.name);
    return place;
}

} // namespace luxbench
