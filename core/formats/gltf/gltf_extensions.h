#pragma once

#include "core/formats/gltf/gltf_model.h"

namespace luxbench {

inline constexpr const char* gltfIesExtension = "EXT_lights_ies";
inline constexpr const char* gltfInstancingExtension = "EXT_mesh_gpu_instancing";
inline constexpr const char* gltfSpecGlossExtension = "KHR_materials_pbrSpecularGlossiness";
inline constexpr const char* gltfTextureTransformExtension = "KHR_texture_transform";
inline constexpr const char* gltfTransmissionExtension = "KHR_materials_transmission";
inline constexpr const char* gltfUnlitExtension = "KHR_materials_unlit";
inline constexpr const char* gltfVisibilityExtension = "KHR_node_visibility";

/// A note that names the extensions which are passed over. Fails if the model requires one of them that
/// could change the light.
Result<Messages> checkGltfExtensions(const tinygltf::Model& model);

} // namespace luxbench
