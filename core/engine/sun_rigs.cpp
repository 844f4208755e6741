#include "core/engine/sun_rigs.h"

namespace luxbench {

bool isSunRig(std::string_view className)
{
    return className == "SunSky_C" || className == "CesiumSunSky" || className == "HDRIBackdrop_C";
}

std::optional<std::vector<ObjectLine>> stockLinesOfRig(std::string_view className, const ObjectNode& actor,
                                                       std::string_view componentClass)
{
    using Lines = std::vector<ObjectLine>;
    const auto actorValue = [&actor](std::string_view key, const std::string& otherwise) {
        const ObjectLine* line = actor.line(key);
        return line != nullptr ? line->value : otherwise;
    };
    const bool isCesium = className == "CesiumSunSky";
    if (!isSunRig(className)) {
        return std::nullopt;
    }
    if (componentClass == "SkyLightComponent") {
        Lines lines{{"Mobility", "Movable"}, {"bLowerHemisphereIsBlack", "False"}};
        if (className != "HDRIBackdrop_C") {
            lines.push_back({"bRealTimeCapture", "True"});
            return lines;
        }
        // A backdrop's light captures its own dome, which shows the cubemap.
        lines.push_back({"SourceType", "SLS_SpecifiedCubemap"});
        lines.push_back({"Cubemap", actorValue("Cubemap", "None")});
        lines.push_back({"Intensity", actorValue("Intensity", "1")});
        return lines;
    }
    if (componentClass == "DirectionalLightComponent") {
        const bool isMobile = actorValue("UseMobileRendering", "False") == "True";
        return Lines{{"Intensity", !isCesium  ? "75000"
                                   : isMobile ? "6"
                                              : "111000"},
                     {"LightSourceAngle", "0.5"},
                     {"bAtmosphereSunLight", "True"},
                     {"Mobility", "Movable"}};
    }
    if (componentClass == "SkyAtmosphereComponent") {
        Lines lines;
        if (isCesium) {
            lines.push_back({"TransmittanceMinLightElevationAngle", "90"});
        }
        return lines;
    }
    return std::nullopt;
}

} // namespace luxbench
