#include "ui/meters/survey.h"

#include "core/exposure/display.h"
#include "core/exposure/view_exposure.h"
#include "ui/widgets/pictures.h"

namespace luxbench {
namespace {

std::optional<BetterFacing> facingOfBrightest(const MeterReading& reading, const LightField& field,
                                              const SolveOptions& options)
{
    const Transform& now = reading.actor.transform;
    const Vec3 direction = towardBrightestLights(field, {&now.location, 1}, options).front();
    const Pose pose{now.location, aimedAlong(now.rotation, direction)};
    const std::optional<std::vector<double>> lux = readSensor(field, reading.meter(), {&pose, 1}, options);
    const bool isOther = direction.dot(forwardOf(now.rotation)) < 0.9999;
    return lux && isOther && lux->front() > 0.0
               ? std::optional(BetterFacing{pose.rotation, Lux(lux->front())})
               : std::nullopt;
}

/// Exposed for the reading itself, so that they show where its light comes from.
QList<QImage> sensorViews(const MeterReading& reading, const Scene& scene, const LightField& field,
                          const SolveOptions& options)
{
    constexpr int width = 32;
    const MeteredExposure exposure{.settings = engineDefaultExposure(true),
                                   .scale = middleGrey / std::max(reading.raw, darkestReading)};
    const Transform& place = reading.actor.transform;
    QList<QImage> images;
    for (const View& view : viewsOf(reading.meter(), {place.location, place.rotation})) {
        if (const std::optional<Picture> picture =
                takePicture(field, view, width, pictureHeightFor(view, width), 4, options)) {
            images << toQImage(displayed(*picture, exposure, scene.project, {}));
        }
    }
    return images;
}

} // namespace

Survey withDetailsOf(ActorId shown, Survey survey, const SolveOptions& options)
{
    survey.shown = shown;
    survey.towardBrightest.reset();
    survey.views.clear();
    for (const MeterReading& reading : survey.readings) {
        if (reading.actor.id != shown || reading.meter().kind != MeterKind::Single) {
            continue;
        }
        if (readsLux(reading.meter())) {
            survey.towardBrightest = facingOfBrightest(reading, *survey.field, options);
        } else {
            survey.views = sensorViews(reading, *survey.scene, *survey.field, options);
        }
    }
    return survey;
}

} // namespace luxbench
