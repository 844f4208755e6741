#include "core/exposure/camera_meter.h"

namespace luxbench {

CameraMeter::CameraMeter(const Scene& scene)
    : stage_(stageOf(scene)), field_(std::make_shared<const LightField>(lightFieldOf(stage_.scene)))
{
}

CameraMeter::CameraMeter(const Scene& scene, const CameraMeter& previous)
    : stage_(stageOf(scene)), field_(haveSameLights(stage_.scene, previous.stage_.scene)
                                         ? previous.field_
                                         : std::make_shared<const LightField>(lightFieldOf(stage_.scene)))
{
}

CameraMeter::CameraMeter(const Scene& scene, const LightField& fieldOfScene)
    : stage_(stageOf(scene)), field_(std::make_shared<const LightField>(
                                  stage_.hasStandInFloor ? lightFieldOf(stage_.scene) : fieldOfScene))
{
}

Message CameraMeter::coverage() const
{
    return coverageOfPicture(stage_, *field_);
}

MeteredExposure CameraMeter::meter(const Shot& shot, const Picture& picture) const
{
    return meterExposure(picture.luminance, shot.settings, stage_.scene.project);
}

std::optional<Nits> CameraMeter::averageOf(const Shot& shot, const std::stop_token& stop) const
{
    return meterAverage(*field_, shot, stage_.scene.project, stop);
}

} // namespace luxbench
