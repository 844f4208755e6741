#pragma once

#include "core/base/quantity.h"

namespace luxbench {

/// A place and a time. At first it is that of the engine's SunSky actor.
struct Site {
    Degrees latitude{45.0};
    Degrees longitude{-73.0};     ///< East is positive.
    double utcOffsetHours = -4.0; ///< With any daylight saving.
    Degrees north;                ///< The yaw that points north.
    int year = 2019;
    int month = 9;
    int day = 21;
    double clockHours = 13.0;

    bool operator==(const Site&) const = default;

    /// Whether the date exists, and every number is in its range.
    [[nodiscard]] bool isValid() const;
};

struct SunPosition {
    Degrees elevation;
    Degrees seenElevation; ///< With refraction.
    Degrees azimuth;       ///< Clockwise from north.
};

/// By NOAA's equations.
SunPosition sunPositionAt(const Site& site);

} // namespace luxbench
