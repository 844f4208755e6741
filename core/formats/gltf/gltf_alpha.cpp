#include "core/formats/gltf/gltf_alpha.h"

#include "core/formats/gltf/gltf_extensions.h"
#include "core/formats/gltf/gltf_files.h"

#include <stb/stb_image.h>

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// A few samples are taken from each triangle, so finer detail would be kept for nothing.
constexpr int maxKeptAlphaSide = 512;
constexpr int maxImageSide = 8192;

Result<AlphaImage> alphaOfImageFile(const std::string& bytes)
{
    if (bytes.starts_with("\xFF\xD8")) {
        AlphaImage jpeg(1, 1); // It has no alpha.
        jpeg.pixels = {255};
        return jpeg;
    }
    const auto* const data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    constexpr int greyAndAlpha = 2;
    int width = 0;
    int height = 0;
    int channels = 0;
    std::unique_ptr<stbi_uc, void (*)(void*)> pixels(nullptr, stbi_image_free);
    if (bytes.starts_with("\x89PNG") && stbi_info_from_memory(data, size, &width, &height, &channels) != 0 &&
        std::max(width, height) <= maxImageSide) {
        pixels.reset(stbi_load_from_memory(data, size, &width, &height, &channels, greyAndAlpha));
    }
    if (!pixels) {
        return failure(translatable("core", "it is not a whole PNG or JPEG of up to %1 pixels a side")
                           .arg(maxImageSide));
    }
    AlphaImage image(std::min(width, maxKeptAlphaSide), std::min(height, maxKeptAlphaSide));
    for (int row = 0; row < image.height; ++row) {
        for (int column = 0; column < image.width; ++column) {
            const std::ptrdiff_t at = row * height / image.height * width + column * width / image.width;
            image.pixels[image.indexOf(column, row)] = pixels.get()[at * greyAndAlpha + 1];
        }
    }
    return image;
}

int texelAlong(double coordinate, int wrapMode, int count)
{
    double share = coordinate - std::floor(coordinate);
    if (wrapMode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        share = std::clamp(coordinate, 0.0, 1.0);
    } else if (wrapMode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) {
        share = std::abs(std::remainder(coordinate, 2.0));
    }
    return std::isfinite(share) ? std::min(static_cast<int>(share * count), count - 1) : 0;
}

void applyTextureTransform(AlphaTexture& texture, const tinygltf::TextureInfo& use)
{
    const auto member = [&use](const char* name) -> const tinygltf::Value& {
        return gltfExtensionValue(use.extensions, gltfTextureTransformExtension, {name});
    };
    const auto pair = [&member](const char* name, double otherwise) {
        return Vec2(gltfNumber(gltfElement(member(name), 0), otherwise),
                    gltfNumber(gltfElement(member(name), 1), otherwise));
    };
    // V runs down, so an anticlockwise turn is a negative one.
    texture.uvTransform.translate(pair("offset", 0.0))
        .rotate(-gltfNumber(member("rotation"), 0.0))
        .scale(pair("scale", 1.0));
    texture.uvSet = member("texCoord").IsInt() ? gltfIndex(member("texCoord")) : use.texCoord;
}

} // namespace

double AlphaTexture::alphaAt(const Vec2& uv) const
{
    const Vec2 place = uvTransform * uv;
    return image->at(texelAlong(place.x(), wrapModes[0], image->width),
                     texelAlong(place.y(), wrapModes[1], image->height)) /
           255.0;
}

Result<AlphaTexture> AlphaTextures::textureFor(const tinygltf::TextureInfo& use)
{
    return gltfItem(model_.textures, use.index, "textures").and_then([&](const tinygltf::Texture* source) {
        return imageAt(source->source).map([&](const std::shared_ptr<const AlphaImage>& image) {
            AlphaTexture texture{.image = image};
            applyTextureTransform(texture, use);
            if (const auto sampler = gltfItem(model_.samplers, source->sampler, "samplers")) {
                texture.wrapModes = {(*sampler)->wrapS, (*sampler)->wrapT};
            }
            return texture;
        });
    });
}

Result<std::shared_ptr<const AlphaImage>> AlphaTextures::imageAt(int index)
{
    const auto [entry, isNew] = images_.try_emplace(index);
    if (isNew) {
        entry->second =
            gltfItem(model_.imageFiles, index, "images")
                .and_then([this](const tinygltf::Value* file) { return readGltfAttachment(model_, *file); })
                .and_then(alphaOfImageFile)
                .map([](AlphaImage image) { return std::make_shared<const AlphaImage>(std::move(image)); });
    }
    return entry->second;
}

} // namespace luxbench
