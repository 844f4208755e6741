#pragma once

#include "core/formats/gltf/gltf_model.h"

// The files that a model holds or names.
namespace luxbench {

/// Only from the model's folder or one below it: a model from someone else must not pull in any other file.
Result<std::string> readBesideGltf(const std::string& modelPath, std::string_view uri);

/// The bytes of an image or a light profile, by its "uri" or its "bufferView".
Result<std::string> readGltfAttachment(const GltfModel& model, const tinygltf::Value& attachment);

} // namespace luxbench
