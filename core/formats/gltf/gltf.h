#pragma once

#include "core/formats/file_export.h"
#include "core/formats/unreal/actor_decoder.h"

// glTF 2.0: lights, cameras and meshes.
namespace luxbench {

/// Whether these bytes are a GLB file, or JSON with glTF's "asset" member.
bool looksLikeGltf(std::string_view bytes);

/// `path` is where the model is. The files that it names may be in that folder or below, and nowhere else.
Result<LoadedScene> readGltf(std::string_view bytes, const std::string& path, const ProjectSettings& project);

enum class GltfContainer { Json, Binary };

/// One file with everything in it.
FileExport writeGltf(const Scene& scene, GltfContainer container);

} // namespace luxbench
