#include "core/photometry/goniometry.h"

#include "core/base/maths.h"
#include "core/photometry/distribution.h"

#include <cmath>
#include <map>

namespace luxbench {
namespace {

/// From 0 up to 360, and rounded, so that a plane and its mirror image in itself are one.
double wrapped(double degrees)
{
    const double turn = std::round((degrees - 360.0 * std::floor(degrees / 360.0)) * 1e7) / 1e7;
    return turn < 360.0 ? turn : 0.0;
}

LightProfile withPeak(LightProfile profile)
{
    profile.peakCandelas = std::ranges::max(profile.candelas);
    return profile;
}

/// A unit direction leaving a luminaire that is aimed forward.
struct Aimed {
    double forward = 0.0;
    double up = 0.0;
    double right = 0.0;
};

Degrees arcSine(double sine)
{
    return fromRadians(std::asin(std::clamp(sine, -1.0, 1.0)));
}

ProfileAngles aimedAngles(ProfileAngles typeC, AimedType type)
{
    const double vertical = toRadians(typeC.vertical);
    const double horizontal = toRadians(typeC.horizontal);
    const Aimed way{std::cos(vertical), std::sin(vertical) * std::cos(horizontal),
                    -std::sin(vertical) * std::sin(horizontal)};
    return type == AimedType::A
               ? ProfileAngles{arcSine(way.up), fromRadians(std::atan2(way.right, way.forward))}
               : ProfileAngles{fromRadians(std::atan2(way.up, way.forward)), arcSine(way.right)};
}

ProfileAngles typeCAngles(ProfileAngles aimed, AimedType type)
{
    const double vertical = toRadians(aimed.vertical);
    const double horizontal = toRadians(aimed.horizontal);
    const Aimed way{std::cos(vertical) * std::cos(horizontal),
                    std::sin(vertical) * (type == AimedType::A ? 1.0 : std::cos(horizontal)),
                    std::sin(horizontal) * (type == AimedType::A ? std::cos(vertical) : 1.0)};
    return {Degrees(90.0) - arcSine(way.forward),
            Degrees(180.0) + fromRadians(std::atan2(way.right, -way.up))};
}

/// Even steps from 0 to `last`, and the angles in `also`.
std::vector<double> angleGrid(double last, double step, std::initializer_list<double> also)
{
    constexpr double tooClose = 1e-3;
    std::vector<double> angles;
    for (int index = 0; index * step < last + step - tooClose; ++index) {
        angles.push_back(index * step);
    }
    for (const double angle : also) {
        const auto place = std::ranges::lower_bound(angles, angle - tooClose);
        if (place == angles.end() || *place > angle + tooClose) {
            angles.insert(place, angle);
        }
    }
    return angles;
}

/// How far from its aim a table reaches.
double reachDegrees(const MeasuredTable& table, AimedType type)
{
    const auto widest = [](const std::vector<double>& angles) {
        return Degrees(std::max(-angles.front(), angles.back()));
    };
    const ProfileAngles corner{widest(table.verticalDegrees), widest(table.horizontalDegrees)};
    return std::max(corner.vertical, corner.horizontal) > Degrees(90.0)
               ? 180.0
               : typeCAngles(corner, type).vertical.value();
}

} // namespace

LightProfile fromTypeC(const MeasuredTable& table, Mirrors mirrors)
{
    const std::size_t count = table.verticalDegrees.size();
    std::map<double, std::vector<double>> planes;
    const auto addPlanes = [&](double offset, double sense) {
        auto values = table.candelas.begin();
        for (const double angle : table.horizontalDegrees) {
            const auto end = values + static_cast<std::ptrdiff_t>(count);
            const double turn = offset + sense * angle;
            // A measured 360 is kept beside 0, as the two can differ.
            planes.try_emplace(turn == 360.0 ? turn : wrapped(turn), values, end);
            values = end;
        }
    };
    addPlanes(0.0, 1.0);
    if (mirrors.inC0) {
        addPlanes(0.0, -1.0);
    }
    if (mirrors.inC90) {
        addPlanes(180.0, -1.0);
    }
    if (mirrors.inC0 && mirrors.inC90) {
        addPlanes(180.0, 1.0);
    }
    if (!planes.contains(0.0)) {
        const auto& [firstAngle, first] = *planes.begin();
        const auto& [lastAngle, last] = *planes.rbegin();
        std::vector<double> between(count);
        const double share = (360.0 - lastAngle) / (360.0 - lastAngle + firstAngle);
        std::ranges::transform(last, first, between.begin(),
                               [share](double a, double b) { return std::lerp(a, b, share); });
        planes.emplace(0.0, std::move(between));
    }
    planes.try_emplace(360.0, planes.at(0.0));

    LightProfile profile;
    profile.verticalDegrees = table.verticalDegrees;
    for (const auto& [angle, values] : planes) {
        profile.horizontalDegrees.push_back(angle);
        profile.candelas.insert(profile.candelas.end(), values.begin(), values.end());
    }
    return withPeak(std::move(profile));
}

LightProfile fromAimedType(const MeasuredTable& table, AimedType type)
{
    // The same bilinear look-up serves, with the angles meaning something else.
    LightProfile measured;
    measured.verticalDegrees = table.verticalDegrees;
    measured.horizontalDegrees = table.horizontalDegrees;
    measured.candelas = table.candelas;
    const std::vector<double>& sideways = table.horizontalDegrees;
    const auto measuredAt = [&](ProfileAngles typeC) {
        constexpr double rounding = 1e-9;
        ProfileAngles aimed = aimedAngles(typeC, type);
        const double side =
            sideways.front() == 0.0 ? std::abs(aimed.horizontal.value()) : aimed.horizontal.value();
        aimed.horizontal = Degrees(side);
        const bool isInside = side >= sideways.front() - rounding && side <= sideways.back() + rounding;
        return isInside ? candelasAt(measured, aimed).value() : 0.0;
    };

    // The new grid passes through the peak, which would otherwise be rounded off.
    const ProfileAngles peak = typeCAngles(peakDirection(measured), type);
    const double reach = reachDegrees(table, type);
    const double step = reach > 90.5 ? 1.0 : reach > 45.0 ? 0.5 : reach > 18.0 ? 0.25 : 0.1;
    LightProfile profile;
    profile.verticalDegrees = angleGrid(std::max(reach, step), step, {peak.vertical.value()});
    profile.horizontalDegrees =
        angleGrid(360.0, 2.5, {peak.horizontal.value(), 360.0 - peak.horizontal.value()});
    for (const double horizontal : profile.horizontalDegrees) {
        for (const double vertical : profile.verticalDegrees) {
            profile.candelas.push_back(measuredAt({Degrees(vertical), Degrees(horizontal)}));
        }
    }
    return withPeak(std::move(profile));
}

} // namespace luxbench
