#include "core/formats/gltf/gltf_extensions.h"

#include "core/base/text.h"
#include "core/formats/gltf/gltf_axes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace luxbench {
namespace {

bool isExtensionRead(std::string_view name)
{
    static const std::set<std::string_view> names{gltfEmissionExtension,     gltfIesExtension,
                                                  gltfInstancingExtension,   gltfLightsExtension,
                                                  gltfSpecGlossExtension,    gltfTextureTransformExtension,
                                                  gltfTransmissionExtension, gltfUnlitExtension,
                                                  gltfVisibilityExtension,   "KHR_mesh_quantization"};
    return names.contains(name);
}

/// Gloss, pictures, motion and labels. Compression too, since each mesh that it costs is named.
bool canDoWithoutExtension(std::string_view name)
{
    static const std::vector<std::string_view> names =
        words("KHR_materials_anisotropy KHR_materials_clearcoat KHR_materials_dispersion KHR_materials_ior "
              "KHR_materials_iridescence KHR_materials_sheen KHR_materials_specular KHR_materials_variants "
              "KHR_materials_volume KHR_texture_basisu EXT_texture_avif EXT_texture_webp MSFT_texture_dds "
              "KHR_animation_pointer KHR_interactivity KHR_node_hoverability KHR_node_selectability KHR_xmp "
              "KHR_xmp_json_ld KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression");
    return std::ranges::find(names, name) != names.end();
}

} // namespace

Result<Messages> checkGltfExtensions(const tinygltf::Model& model)
{
    for (const std::string& name : model.extensionsRequired) {
        if (!isExtensionRead(name) && !canDoWithoutExtension(name)) {
            return failure(translatable("core",
                                        "it requires the extension %1, which Luxbench cannot read and "
                                        "which could change the light: export it again without that")
                               .arg(excerpt(name)));
        }
    }
    std::set<std::string> passedOver;
    for (const auto* names : {&model.extensionsUsed, &model.extensionsRequired}) {
        for (const std::string& name : *names) {
            if (!isExtensionRead(name)) {
                passedOver.insert(excerpt(name));
            }
        }
    }
    if (passedOver.empty()) {
        return Messages();
    }
    return Messages{translatable("core", "Extensions that were not read: %1.")
                        .arg(fmt::format("{}", fmt::join(passedOver, ", ")))};
}

} // namespace luxbench
