#pragma once

#include "core/metering/meter_readings.h"

#include <QImage>

namespace luxbench {

/// A way to turn an incident meter that gives it more light.
struct BetterFacing {
    Rotator rotation;
    Lux lux;
};

/// All that the Meters tab shows for one state of the scene.
struct Survey {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const LightField> field;
    std::vector<MeterReading> readings;

    // These are of the meter that was on show.
    ActorId shown = 0;
    std::optional<BetterFacing> towardBrightest;
    QList<QImage> views; ///< What a luminance sensor sees.
};

/// Empty if it was stopped.
std::optional<Survey> surveyOf(const std::shared_ptr<const Scene>& scene,
                               const std::shared_ptr<const LightField>& field, ActorId shown,
                               const SolveOptions& options);

} // namespace luxbench
