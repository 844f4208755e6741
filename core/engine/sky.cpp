#include "core/engine/sky.h"

#include "core/base/maths.h"
#include "core/base/text.h"

namespace luxbench {

bool usesStockCubemap(const Light& sky)
{
    const std::string_view package = stockDaylightCubemap.substr(0, stockDaylightCubemap.find('.'));
    return sky.skySource == SkySource::SpecifiedCubemap && !sky.capturesInRealTime &&
           equalsIgnoringCase(std::string_view(sky.cubemap).substr(0, sky.cubemap.find('.')), package);
}

bool capturesScene(const Light& sky)
{
    return sky.skySource == SkySource::CapturedScene || sky.capturesInRealTime;
}

Shared<SkyDome> pictureOfSky(const Light& sky)
{
    return capturesScene(sky) ? Shared<SkyDome>() : sky.skyPicture;
}

std::optional<Rgb> skyIlluminanceFacingUp(const Light& sky)
{
    if (const Shared<SkyDome> picture = pictureOfSky(sky)) {
        return picture->illuminance(Vec3::UnitZ(), false);
    }
    if (usesStockCubemap(sky)) {
        return Rgb(0.45852, 0.68684, 0.86384);
    }
    if (sky.assumedSkyLuminance > Nits(0.0)) {
        return Rgb::Constant(pi * sky.assumedSkyLuminance.value());
    }
    return std::nullopt;
}

} // namespace luxbench
