#pragma once

#include "core/assets/mesh.h"
#include "core/base/shared.h"

#include <span>

namespace luxbench {

/// A mesh that ships with the engine or its templates, and whose form we know without reading it.
struct StockMesh {
    std::string_view label;
    std::string_view asset;
    Shared<Mesh> mesh;
    bool isBox = false;
};

std::span<const StockMesh> stockMeshes();

/// Null for any other asset.
const StockMesh* findStockMesh(std::string_view asset);

} // namespace luxbench
