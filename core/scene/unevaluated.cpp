#include "core/scene/unevaluated.h"

#include "core/base/text.h"
#include "core/scene/kept_settings.h"
#include "core/scene/properties/property.h"

#include <algorithm>

namespace luxbench {
namespace {

/// A name that ends in * stands for all that start so.
constexpr std::array<std::pair<Affects, std::string_view>, 5> unevaluatedTable{
    {{Affects::Lux,
      "SourceTexture InverseExposureBlend LightFunctionMaterial CastDynamicShadows bHiddenInGame bCastCloudShadows "
      "Mobility=Static r.ForwardShading TargetedHardwareClass=Mobile LevelSequenceActor"},
     {Affects::SkyLight,
      "ExponentialHeightFog VolumetricCloud AtmosphericFog BP_Sky_Sphere_C SkyDistanceThreshold TransformMode "
      "SkyAndAerialPerspectiveLuminanceFactor AtmosphereSunLightIndex MinOcclusion OcclusionTint bCloudAmbientOcclusion "
      "bCastShadowsOnAtmosphere AmbientCubemap*"},
     {Affects::Bounce,
      "IndirectLightingIntensity IndirectLightingColor DynamicGlobalIlluminationMethod AmbientOcclusion* Lumen*"},
     {Affects::Exposure,
      "AutoExposureBiasCurve AutoExposureMeterMask r.EyeAdaptationQuality DefaultDeviceProfiles.ini"},
     {Affects::Picture,
      "ColorContrast* ColorGain* ColorGamma* ColorSaturation* ColorGrading* WhiteTint LocalExposure* VignetteIntensity Bloom* LensFlare* WeightedBlendables FilmContrast FilmHealAmount "
      "FilmToeAmount bEnableLightShaft*"}}};

void addIfListed(std::vector<Unevaluated>& found, std::string_view name)
{
    if (const std::optional<Affects> affects = whatItAffects(name)) {
        found.push_back({std::string(name), *affects});
    }
}

void addLocalExposure(std::vector<Unevaluated>& found, const ExposureOverrides& overrides)
{
    for (const ExposureField field :
         {ExposureField::LocalHighlightContrast, ExposureField::LocalShadowContrast}) {
        if (overrides[field].value_or(1.0) != 1.0) {
            addIfListed(found, propertyFor(field).engineName);
        }
    }
}

std::vector<Unevaluated> eachOnce(std::vector<Unevaluated> found)
{
    std::ranges::sort(found, {}, [](const Unevaluated& one) { return std::tie(one.affects, one.name); });
    found.erase(std::ranges::unique(found).begin(), found.end());
    return found;
}

} // namespace

std::optional<Affects> whatItAffects(std::string_view name)
{
    static const auto rows = [] {
        std::vector<std::pair<std::string_view, Affects>> all;
        for (const auto& [affects, names] : unevaluatedTable) {
            for (const std::string_view one : words(names)) {
                all.emplace_back(one, affects);
            }
        }
        return all;
    }();
    const auto found = std::ranges::find_if(rows, [name](const auto& row) {
        return row.first.ends_with('*') ? name.starts_with(row.first.substr(0, row.first.size() - 1))
                                        : name == row.first;
    });
    return found != rows.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<Unevaluated> unevaluatedOn(const Actor& actor)
{
    std::vector<Unevaluated> found;
    if (actor.shape() != nullptr || actor.room() != nullptr || actor.meter() != nullptr) {
        return found;
    }
    // The editor saves only what differs from the default.
    const ObjectNode* component =
        actor.unmodelled ? actor.unmodelled->child(classOf(actor.kind()).componentName) : nullptr;
    for (const ObjectLine& line : component != nullptr && actor.overrides() == nullptr
                                      ? std::span(component->lines)
                                      : std::span<const ObjectLine>()) {
        if (line.value != "None" && line.key != "LightFunctionMaterial") {
            addIfListed(found, line.key);
        }
    }
    if (actor.light() != nullptr && !actor.light()->lightFunction.empty()) {
        addIfListed(found, "LightFunctionMaterial");
    }
    if (actor.overrides() != nullptr) {
        for (const ObjectLine& line : keptSettingsOf(actor).lines) {
            if (line.value != "None" && (line.key != "AutoExposureBiasCurve" || !biasCurveOf(actor))) {
                addIfListed(found, line.key);
            }
        }
        addLocalExposure(found, *actor.overrides());
    }
    return eachOnce(std::move(found));
}

bool hasBakedLight(const Scene& scene)
{
    return scene.project.allowsStaticLighting && std::ranges::any_of(scene.actors, [](const Actor& actor) {
               return actor.light() != nullptr && isLightOn(*actor.light()) &&
                      actor.light()->mobility == Mobility::Static;
           });
}

std::vector<Unevaluated> unevaluatedAround(const Scene& scene)
{
    const ProjectSettings& project = scene.project;
    std::vector<Unevaluated> found;
    for (const auto& [applies, name] :
         {std::pair<bool, std::string_view>(project.usesForwardShading.value_or(false), "r.ForwardShading"),
          {project.adaptationQuality.value_or(2.0) <= 0.0, "r.EyeAdaptationQuality"},
          {hasBakedLight(scene), bakedLightName}}) {
        addIfListed(found, applies ? name : "");
    }
    addLocalExposure(found, projectExposure(project));
    for (const std::string& name : scene.level ? scene.level->unevaluated : std::set<std::string>()) {
        addIfListed(found, name);
    }
    return found;
}

std::vector<Unevaluated> unevaluatedIn(const Scene& scene)
{
    std::vector<Unevaluated> found = unevaluatedAround(scene);
    for (const Actor& actor : scene.actors) {
        if (actor.light() == nullptr || isLightOn(*actor.light())) {
            std::ranges::move(unevaluatedOn(actor), std::back_inserter(found));
        }
    }
    return eachOnce(std::move(found));
}

Message namesAffecting(std::span<const Unevaluated> all, std::span<const Affects> results)
{
    std::vector<std::string> names;
    for (const Unevaluated& one : all) {
        if (std::ranges::count(results, one.affects) > 0) {
            names.push_back(one.name);
        }
    }
    return names.empty() ? Message() : shortList(names);
}

bool hasUnknownFactor(const Actor& actor)
{
    return std::ranges::any_of(unevaluatedOn(actor), [](const Unevaluated& one) {
        return one.name == "SourceTexture" || one.name == "InverseExposureBlend";
    });
}

} // namespace luxbench
