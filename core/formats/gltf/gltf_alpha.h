#pragma once

#include "core/base/geometry.h"
#include "core/base/image.h"
#include "core/formats/gltf/gltf_model.h"

#include <cstdint>
#include <map>
#include <memory>

// How clear a material's texture is. Its colours are not read.
namespace luxbench {

using AlphaImage = Image<std::uint8_t>;

struct AlphaTexture {
    std::shared_ptr<const AlphaImage> image;
    int uvSet = 0;
    Eigen::Affine2d uvTransform = Eigen::Affine2d::Identity();
    std::array<int, 2> wrapModes{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_REPEAT};

    /// From 0, clear, to 1.
    [[nodiscard]] double alphaAt(const Vec2& uv) const;
};

/// Decodes each image once, however many materials use it.
class AlphaTextures {
public:
    explicit AlphaTextures(const GltfModel& model) : model_(model) {}

    Result<AlphaTexture> textureFor(const tinygltf::TextureInfo& use);

private:
    Result<std::shared_ptr<const AlphaImage>> imageAt(int index);

    const GltfModel& model_;
    std::map<int, Result<std::shared_ptr<const AlphaImage>>> images_;
};

} // namespace luxbench
