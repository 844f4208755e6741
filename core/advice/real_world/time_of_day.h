#pragma once

#include "core/scene/scene.h"

#include <stop_token>

namespace luxbench {

/// Of a directional light, as the engine's sun rigs turn theirs.
Rotator sunRotationAt(const Site& site);

/// Turns the scene's sun, or a new one, and remembers the site. Returns the sun.
ActorId placeSun(Scene& scene, const Site& site);

/// Adds what the scene lacks of a real sun, an atmosphere, a sky light that captures it, a ground and an
/// exposure for that light. Returns the sun.
ActorId addDaylight(Scene& scene);

/// From sun and sky, on level ground with nothing around it.
Lux luxInTheOpen(const Scene& scene);

struct HourSample {
    double clockHours = 0.0;
    Lux lux; ///< In the open.
};

/// Only what the day's light depends on, with the sun unturned: while this is equal, so is the day.
Scene daylightOf(const Scene& scene);

/// Every half hour of the site's day. Empty without a sun, or if it was stopped.
std::vector<HourSample> dayOf(Scene daylight, const std::stop_token& stop = {});

} // namespace luxbench
