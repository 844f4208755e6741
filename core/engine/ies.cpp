#include "core/engine/ies.h"

#include "core/base/maths.h"
#include "core/photometry/light_levels.h"

#include <cmath>

namespace luxbench {

ProfileAngles profileAnglesOf(const Vec3& localDirection)
{
    const Vec3& way = localDirection;
    return {fromRadians(std::atan2(std::sqrt(square(way.y()) + square(way.z())), way.x())),
            Degrees(180.0) + fromRadians(std::atan2(way.z(), way.y()))};
}

double profileShare(const LightProfile& profile, const Vec3& localDirection)
{
    return candelasAt(profile, profileAnglesOf(localDirection)).value() / profile.peakCandelas;
}

bool hasProfile(const Light& light)
{
    return isLocal(light.kind) && (light.profile || !light.iesTexture.empty());
}

bool takesIesIntensity(const Light& light)
{
    return light.usesIesIntensity && hasProfile(light);
}

std::optional<double> iesIntensityOf(const Light& light)
{
    if (!takesIesIntensity(light) || !light.profile) {
        return std::nullopt;
    }
    return light.profile->peakCandelas * light.iesBrightnessScale;
}

Lumens fluxRepeatedPastEdges(const LightProfile& profile)
{
    const std::vector<double>& verticals = profile.verticalDegrees;
    const auto cap = [&profile](std::size_t ring, double halfAngleDegrees) {
        return ringMean(profile, ring).value() *
               coneSolidAngle(std::cos(toRadians(Degrees(halfAngleDegrees))));
    };
    return Lumens(cap(0, verticals.front()) + cap(verticals.size() - 1, 180.0 - verticals.back()));
}

} // namespace luxbench
