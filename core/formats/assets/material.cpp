#include "core/formats/assets/material.h"

#include "core/formats/assets/texture.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// What the instances above a material say. The nearest one wins.
struct InstanceValues {
    MaterialParameters parameters;
    std::optional<std::string> blendMode;
    std::optional<std::string> shadingModel;
    std::optional<bool> isTwoSided;
};

std::string parameterNameOf(const Tags& item)
{
    return item.find("ParameterInfo") != nullptr ? item.members("ParameterInfo").name("Name")
                                                 : item.name("ParameterName");
}

/// From 5.1 on, what only the editor needs is in an object of its own.
Tags editorTagsOf(const Package& package, const Tags& tags)
{
    const ObjectIndex holder = tags.object("EditorOnlyData");
    return holder > 0 ? Tags(package, holder) : tags;
}

void addInstance(const Package& package, const Tags& tags, InstanceValues& values)
{
    auto& [numbers, textures] = values.parameters;
    for (const Tags& item : tags.elements("VectorParameterValues")) {
        numbers.emplace(parameterNameOf(item), item.numbers("ParameterValue", 4, Eigen::Array4d::Zero()));
    }
    for (const Tags& item : tags.elements("ScalarParameterValues")) {
        numbers.emplace(parameterNameOf(item), Eigen::Array4d::Constant(item.number("ParameterValue", 0.0)));
    }
    for (const Tags& item : tags.elements("TextureParameterValues")) {
        textures.emplace(parameterNameOf(item), package.pathOf(item.object("ParameterValue")));
    }
    for (const Tags& set :
         {tags.members("StaticParametersRuntime"), editorTagsOf(package, tags).members("StaticParameters")}) {
        for (const Tags& item : set.elements("StaticSwitchParameters")) {
            if (item.isOn("bOverride")) {
                numbers.emplace(parameterNameOf(item),
                                Eigen::Array4d::Constant(item.isOn("Value") ? 1.0 : 0.0));
            }
        }
    }
    const Tags overrides = tags.members("BasePropertyOverrides");
    if (!values.blendMode && overrides.isOn("bOverride_BlendMode")) {
        values.blendMode = overrides.name("BlendMode");
    }
    if (!values.shadingModel && overrides.isOn("bOverride_ShadingModel")) {
        values.shadingModel = overrides.name("ShadingModel");
    }
    if (!values.isTwoSided && overrides.isOn("bOverride_TwoSided")) {
        values.isTwoSided = overrides.isOn("TwoSided");
    }
}

Blend blendOf(std::string_view mode)
{
    return mode.empty() || mode == "BLEND_Opaque" ? Blend::Opaque
           : mode == "BLEND_Masked"               ? Blend::Masked
                                                  : Blend::Translucent;
}

void setColour(Material& material, const Rgb& colour, ColourSource source)
{
    // Far darker than coal. Such a guess is the black ground of a cut-out, or of a picture never drawn.
    constexpr double darkestGuess = 0.005;
    if (colour.allFinite() && (source != ColourSource::Thumbnail || colour.maxCoeff() >= darkestGuess)) {
        Eigen::Map<Eigen::Array3f>(material.baseColour.data()) = colour.max(0.0).min(1.0).cast<float>();
        material.colourSource = source;
    }
}

void applyGraph(Material& material, const Package& package, const Tags& tags, MaterialGraph graph)
{
    if (tags.isOn("bUseMaterialAttributes")) {
        return;
    }
    const Tags inputs = editorTagsOf(package, tags);
    if (const std::optional<GraphValue> colour = graph.valueAt(inputs, "BaseColor", std::nullopt)) {
        setColour(material, colour->rgba.head<3>(),
                  colour->isGuess ? ColourSource::Thumbnail : ColourSource::Graph);
    }
    // A mask that is 1 all over cuts nothing out.
    if (material.blend == Blend::Masked) {
        const std::optional<GraphValue> mask = graph.valueAt(inputs, "OpacityMask", 1.0);
        material.blend = mask && !mask->isGuess && mask->rgba[0] >= 1.0 ? Blend::Opaque : Blend::Masked;
    }
}

/// The thumbnail is a lit and tone-mapped ball, so its luminance is read back through the measured medians.
void guessFromThumbnail(Material& material, const Package& package)
{
    constexpr std::array reflectances{0.0, 0.025, 0.1, 0.225, 0.45, 0.8};
    constexpr std::array shownByUe4{0.0, 0.07, 0.22, 0.42, 0.74, 0.80};
    constexpr std::array shownByUe5{0.0, 0.07, 0.20, 0.41, 0.62, 0.71};
    constexpr double middleShare = 80.0 / 256.0;
    constexpr double neverDrawn = 0.002;
    const std::optional<Image<Bgra8>> thumbnail = thumbnailOf(package);
    const Rgb mean = thumbnail ? meanColourOf(*thumbnail, middleShare) : Rgb::Zero();
    const double luminance = luminanceOf(mean);
    if (luminance < neverDrawn) {
        return;
    }
    const auto& shown = package.has(FileVersion::OldestOfUe5) ? shownByUe5 : shownByUe4;
    const auto above =
        static_cast<std::size_t>(std::upper_bound(shown.begin(), shown.end() - 1, luminance) - shown.begin());
    const double share =
        std::min((luminance - shown.at(above - 1)) / (shown.at(above) - shown.at(above - 1)), 1.0);
    setColour(material,
              mean / luminance * std::lerp(reflectances.at(above - 1), reflectances.at(above), share),
              ColourSource::Thumbnail);
}

Material materialFrom(const AssetObject& asset, const MaterialSources& sources)
{
    constexpr int maxParents = 32;
    InstanceValues values;
    Result<AssetObject> link = asset;
    for (int depth = 0; link && link->package->classNameOf(link->object) != "Material"; ++depth) {
        requireLayout(depth < maxParents);
        const Tags tags(*link->package, link->object);
        addInstance(*link->package, tags, values);
        link = sources.open(link->package->pathOf(tags.object("Parent")));
    }
    const std::optional<Tags> root = link ? std::optional(Tags(*link->package, link->object)) : std::nullopt;
    Material material{.blend = blendOf(values.blendMode.value_or(root ? root->name("BlendMode") : "")),
                      .isTwoSided = values.isTwoSided.value_or(root && root->isOn("TwoSided")),
                      .isUnlit = values.shadingModel.value_or(root ? root->name("ShadingModel") : "") ==
                                 "MSM_Unlit"};
    if (root) {
        // A node that cannot be read costs only the colour.
        std::ignore = unlessDamaged([&] {
            applyGraph(material, *link->package, *root,
                       {*link->package, values.parameters, sources.meanOfTexture});
            return true;
        });
    }
    if (material.colourSource == ColourSource::None) {
        guessFromThumbnail(material, *asset.package);
    }
    return material;
}

} // namespace

Result<Material> readMaterial(const std::string& path, const MaterialSources& sources)
{
    return sources.open(path).and_then([&](const AssetObject& asset) {
        return unlessDamaged([&] {
            Material material = materialFrom(asset, sources);
            material.asset = path;
            return material;
        });
    });
}

std::optional<Rgb> meanOfTexture(const Package& package, ObjectIndex texture)
{
    const std::optional<Image<Bgra8>> thumbnail = thumbnailOf(package);
    const bool isSrgb =
        unlessDamaged([&] { return Tags(package, texture).isOn("SRGB", true); }).value_or(true);
    return thumbnail ? std::optional(meanColourOf(*thumbnail, 1.0, isSrgb)) : std::nullopt;
}

} // namespace luxbench
