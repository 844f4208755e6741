#include "core/formats/luxbench/project_actor.h"
#include "core/formats/luxbench/project_file.h"

namespace luxbench {
namespace {

Json settingsJson(const ProjectSettings& project)
{
    Json json{{"engine", project.engine->name},
              {"extended_range", project.hasExtendedRange},
              {"lens_attenuation", project.lensAttenuation},
              {"auto_exposure", project.hasAutoExposure},
              {"default_units",
               toJson(propertyFor(PropertyId::IntensityUnits), static_cast<int>(project.defaultUnit))},
              {"sky_intensity_multiplier", project.skyIntensityMultiplier},
              {"cached_lighting_pre_exposure", project.cachedLightingPreExposure},
              {"allow_static_lighting", project.allowsStaticLighting}};
    if (project.meteringMode) {
        json["auto_exposure_method"] =
            toJson(propertyFor(ExposureField::Method), static_cast<int>(*project.meteringMode));
    }
    if (project.exposureBias) {
        json["auto_exposure_bias"] = project.exposureBias->value();
    }
    if (project.localHighlightContrast) {
        json["local_exposure_highlight_contrast"] = *project.localHighlightContrast;
    }
    if (project.localShadowContrast) {
        json["local_exposure_shadow_contrast"] = *project.localShadowContrast;
    }
    return json;
}

Json waiverJson(const Waiver& waiver)
{
    Json json{{"code", waiver.code}, {"subject", waiver.subject}, {"reason", waiver.reason}};
    if (!waiver.level.empty()) {
        json["level"] = waiver.level;
    }
    return json;
}

} // namespace

std::string writeProject(const Scene& scene)
{
    const WorkPlane& plane = scene.workPlane;
    AssetWriter assets;
    Json actors = Json::array();
    for (const Actor& actor : scene.actors) {
        actors.push_back(toJson(actor, scene.engine(), assets));
    }
    Json document{
        {"format", "luxbench"}, {"version", projectFormatVersion}, {"project", settingsJson(scene.project)}};
    document["work_plane"] = {{"from", listOf(plane.from)},
                              {"to", listOf(plane.to)},
                              {"height", plane.height.value()},
                              {"cell_size", plane.cellSize.value()}};
    document["transport"] = {{"shadows", scene.transport.hasShadows},
                             {"bounce", scene.transport.hasBounce},
                             {"default_albedo", scene.transport.defaultAlbedo.value()}};
    for (const Waiver& waiver : scene.waivers) {
        document["waivers"].push_back(waiverJson(waiver));
    }
    document["actors"] = std::move(actors);
    std::move(assets).addTo(document);
    return printJson(document);
}

} // namespace luxbench
