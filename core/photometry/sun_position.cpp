#include "core/photometry/sun_position.h"

#include "core/base/geometry.h"
#include "core/base/maths.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace luxbench {
namespace {

std::chrono::year_month_day dateOf(const Site& site)
{
    return std::chrono::year(site.year) / site.month / site.day;
}

double sineOf(double degrees)
{
    return std::sin(toRadians(Degrees(degrees)));
}

double cosineOf(double degrees)
{
    return std::cos(toRadians(Degrees(degrees)));
}

Degrees refractionAt(double elevation)
{
    const double tangent = std::tan(toRadians(Degrees(elevation)));
    const double arcSeconds =
        elevation > 85.0  ? 0.0
        : elevation > 5.0 ? 58.1 / tangent - 0.07 / std::pow(tangent, 3) + 0.000086 / std::pow(tangent, 5)
        : elevation > -0.575
            ? 1735.0 + elevation * (-518.2 + elevation * (103.4 + elevation * (-12.79 + elevation * 0.711)))
            : -20.772 / tangent;
    return Degrees(arcSeconds / 3600.0);
}

} // namespace

bool Site::isValid() const
{
    return year >= 1 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31 &&
           dateOf(*this).ok() && std::abs(latitude.value()) <= 90.0 && std::abs(longitude.value()) <= 180.0 &&
           std::abs(north.value()) <= 360.0 && std::abs(utcOffsetHours) <= 14.0 && clockHours >= 0.0 &&
           clockHours <= 24.0;
}

SunPosition sunPositionAt(const Site& site)
{
    constexpr double daysFrom1970ToNoonOf2000 = 10957.5;
    const double utcHours = site.clockHours - site.utcOffsetHours;
    const auto days = static_cast<double>(std::chrono::sys_days(dateOf(site)).time_since_epoch().count());
    const double centuries = (days + utcHours / 24.0 - daysFrom1970ToNoonOf2000) / 36525.0;
    const double meanLongitude = 280.46646 + centuries * (36000.76983 + centuries * 0.0003032);
    const double anomaly = 357.52911 + centuries * (35999.05029 - 0.0001537 * centuries);
    const double eccentricity = 0.016708634 - centuries * (0.000042037 + 0.0000001267 * centuries);
    const double centre = sineOf(anomaly) * (1.914602 - centuries * (0.004817 + 0.000014 * centuries)) +
                          sineOf(2.0 * anomaly) * (0.019993 - 0.000101 * centuries) +
                          sineOf(3.0 * anomaly) * 0.000289;
    const double node = 125.04 - 1934.136 * centuries;
    const double seenLongitude = meanLongitude + centre - 0.00569 - 0.00478 * sineOf(node);
    const double tilt = 23.439291 - centuries * 46.815 / 3600.0 + 0.00256 * cosineOf(node);
    const double declination = fromRadians(std::asin(sineOf(tilt) * sineOf(seenLongitude))).value();
    const double y = square(sineOf(tilt / 2.0) / cosineOf(tilt / 2.0));
    const Degrees equationOfTime = fromRadians(
        y * sineOf(2.0 * meanLongitude) - 2.0 * eccentricity * sineOf(anomaly) +
        4.0 * eccentricity * y * sineOf(anomaly) * cosineOf(2.0 * meanLongitude) -
        0.5 * y * y * sineOf(4.0 * meanLongitude) - 1.25 * square(eccentricity) * sineOf(2.0 * anomaly));
    const double hourAngle = 15.0 * (utcHours - 12.0) + (site.longitude + equationOfTime).value();
    const double latitude = site.latitude.value();
    const double up = sineOf(latitude) * sineOf(declination) +
                      cosineOf(latitude) * cosineOf(declination) * cosineOf(hourAngle);
    const double west = cosineOf(declination) * sineOf(hourAngle);
    const double south = sineOf(latitude) * cosineOf(declination) * cosineOf(hourAngle) -
                         cosineOf(latitude) * sineOf(declination);
    const Degrees elevation = fromRadians(std::asin(std::clamp(up, -1.0, 1.0)));
    return {elevation, elevation + refractionAt(elevation.value()),
            fromRadians(std::atan2(west, south)) + Degrees(180.0)};
}

} // namespace luxbench
