#include "core/formats/gltf/gltf_lights.h"

#include "core/advice/real_world/profile_advice.h"
#include "core/base/maths.h"
#include "core/base/numbers.h"
#include "core/formats/gltf/gltf_axes.h"
#include "core/formats/gltf/gltf_extensions.h"
#include "core/formats/gltf/gltf_files.h"
#include "core/formats/luminaire/luminaire_file.h"

#include <cmath>

namespace luxbench {
namespace {

Srgb8 lightColourOf(const Rgb& linear)
{
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::lround(255.0 * encodeSrgb(saturate(share))));
    };
    return {byte(linear[0]), byte(linear[1]), byte(linear[2])};
}

tl::unexpected<Error> lightOutOfRange()
{
    return failure(translatable("core", "its light's intensity, range or colour is out of range"));
}

Result<GltfLight> punctualLight(const tinygltf::Light& source, const EngineVersion& engine)
{
    const std::map<std::string, LightKind> kinds{
        {"point", LightKind::Point}, {"spot", LightKind::Spot}, {"directional", LightKind::Directional}};
    if (!kinds.contains(source.type)) {
        return failure(translatable("core", "a light's type must be point, spot or directional"));
    }
    const Rgb colour = source.color.size() == 3 ? Rgb(source.color.data()) : Rgb::Ones();
    // Light Color ends at white, so a brighter one moves into the intensity.
    const double excess = std::max(colour.maxCoeff(), 1.0);
    if (source.intensity < 0.0 || source.intensity * excess > largestNumber || source.range < 0.0 ||
        source.range > 1e12 || colour.minCoeff() < 0.0 ||
        (!source.color.empty() && source.color.size() != 3)) {
        return lightOutOfRange();
    }
    Light light = classDefaultLight(kinds.at(source.type), engine);
    light.intensity = source.intensity * excess;
    light.colour = lightColourOf(colour / excess);
    if (isLocal(light.kind)) {
        light.unit = IntensityUnit::Candelas;
        light.attenuationRadius = Centimetres(source.range * centimetresPerMetre);
    } else {
        light.isAtmosphereSun = false; // glTF gives the lux that arrives.
    }
    if (light.kind == LightKind::Spot) {
        light.innerCone = fromRadians(std::clamp(source.spot.innerConeAngle, 0.0, pi / 2.0));
        light.outerCone = fromRadians(std::clamp(source.spot.outerConeAngle, 0.0, pi / 2.0));
    }
    return GltfLight{light, source.name, source.range > 0.0};
}

} // namespace

Result<std::optional<GltfLight>> GltfLights::lightOn(const tinygltf::Node& node)
{
    const bool isPunctual = node.extensions.contains(gltfLightsExtension);
    if (node.extensions.contains(gltfIesExtension)) {
        if (isPunctual) {
            notes_.add(
                node.name,
                translatable("core", "It has an IES light and a plain one. Only the IES light is read."));
        }
        return profileLight(gltfExtensionValue(node.extensions, gltfIesExtension, {}));
    }
    if (!isPunctual) {
        return std::nullopt;
    }
    const int index = gltfIndex(gltfExtensionValue(node.extensions, gltfLightsExtension, {"light"}));
    return gltfItem(model_.lights, index, "lights").and_then([this](const tinygltf::Light* source) {
        return punctualLight(*source, engine_);
    });
}

Result<GltfLight> GltfLights::profileLight(const tinygltf::Value& use)
{
    const Result<Shared<LightProfile>> profile = profileAt(gltfIndex(gltfMember(use, {"light"})));
    if (!profile) {
        return failure(profile);
    }
    // What is there but is no number becomes -1, and so is refused.
    const auto factor = [](const tinygltf::Value& value) {
        return gltfNumber(value, value.Type() == tinygltf::NULL_TYPE ? 1.0 : -1.0);
    };
    const tinygltf::Value& tint = gltfMember(use, {"color"});
    const Rgb colour(factor(gltfElement(tint, 0)), factor(gltfElement(tint, 1)),
                     factor(gltfElement(tint, 2)));
    const double multiplier = factor(gltfMember(use, {"multiplier"}));
    if (multiplier < 0.0 || multiplier > largestNumber || colour.minCoeff() < 0.0) {
        return lightOutOfRange();
    }
    Actor actor = classDefaultActor(ActorKind::PointLight, engine_);
    putProfile(actor, *profile);
    actor.light()->iesBrightnessScale = multiplier;
    actor.light()->colour = lightColourOf(colour);
    return GltfLight{*actor.light(), (*profile)->name, false};
}

Result<Shared<LightProfile>> GltfLights::profileAt(int index)
{
    if (const auto known = profiles_.find(index); known != profiles_.end()) {
        return known->second;
    }
    const tinygltf::Value& source =
        gltfElement(gltfExtensionValue(model_.extensions, gltfIesExtension, {"lights"}), index);
    if (!source.IsObject()) {
        return gltfItemMissing("lights", index);
    }
    const tinygltf::Value& givenName = gltfMember(source, {"name"});
    const tinygltf::Value& uri = gltfMember(source, {"uri"});
    const bool isInFile = uri.IsString() && !uri.Get<std::string>().starts_with("data:");
    const std::string name = givenName.IsString() ? givenName.Get<std::string>()
                             : isInFile           ? uri.Get<std::string>()
                                                  : "Profile " + std::to_string(index);
    return readGltfAttachment(model_, source)
        .and_then([&name](const std::string& bytes) { return readLuminaire(bytes, name); })
        .map([&](LuminaireFile file) {
            for (const Message& note : file.notes) {
                notes_.add(name, note);
            }
            return profiles_[index] = Shared(std::move(file.profile));
        });
}

Messages notesOnGltfIntensities(const tinygltf::Model& model)
{
    const auto isFrom = [&model](const char* tool) {
        return !model.lights.empty() && model.asset.generator.find(tool) != std::string::npos;
    };
    if (isFrom("Blender")) {
        return {translatable("core", "Intensities are read as candelas and lux. Blender writes those only in "
                                     "its Standard lighting mode; Unitless is 683 times lower.")};
    }
    if (isFrom("Unreal")) {
        return {translatable("core",
                             "Intensities are read as candelas and lux, but Unreal's exporter may write a "
                             "light's number without converting its unit. Take the lights from the level "
                             "itself, and only the shapes from this file.")};
    }
    return {};
}

} // namespace luxbench
