#pragma once

#include "core/assets/model.h"
#include "core/formats/assets/material_graph.h"

#include <memory>

namespace luxbench {

struct AssetObject {
    std::shared_ptr<const Package> package;
    ObjectIndex object = 0;
};

/// How a material reaches its parents and its textures.
struct MaterialSources {
    std::function<Result<AssetObject>(const std::string& path)> open;
    MeanOfTexture meanOfTexture;
};

/// A material or an instance of one. Where a parent is missing, what the instances say is still used.
Result<Material> readMaterial(const std::string& path, const MaterialSources& sources);

/// From its thumbnail; empty if it has none.
std::optional<Rgb> meanOfTexture(const Package& package, ObjectIndex texture);

} // namespace luxbench
