#pragma once

#include "core/assets/model.h"
#include "core/base/geometry.h"
#include "core/formats/package/package.h"
#include "core/photometry/colour.h"
#include "core/photometry/light_profile.h"

#include <optional>

namespace luxbench {

struct MeshSummary {
    std::size_t triangles = 0; ///< Those with no area too.
    std::size_t sections = 0;
    Eigen::AlignedBox3d bounds;
    double squareCentimetres = 0.0;
    std::vector<std::string> materials;
};

/// What we make of one package.
struct AssetSummary {
    std::string kind; ///< mesh, material, ies_profile, texture, level, blueprint or other.
    std::string className;
    Release savedBy;
    std::optional<MeshSummary> mesh; ///< For a level, its built BSP.
    std::optional<Material> material;
    std::optional<LightProfile> profile;
    std::optional<Rgb> meanColour; ///< Of a texture's thumbnail.
};

/// A material's parents and textures are looked for in the project around the file.
Result<AssetSummary> summariseAsset(const std::string& path);

/// The same for a package that is in no project.
Result<AssetSummary> summarisePackage(Package package);

} // namespace luxbench
