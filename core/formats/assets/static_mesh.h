#pragma once

#include "core/assets/mesh.h"
#include "core/base/shared.h"
#include "core/formats/package/package.h"

namespace luxbench {

struct MeshSection {
    Shared<Mesh> mesh; ///< Never empty.
    std::size_t slot = 0;
    bool castsShadow = true;
};

/// The source of a static mesh's first LOD, with its build scale.
struct StaticMesh {
    std::vector<MeshSection> sections;
    std::vector<std::string> materials; ///< By slot; empty where one has none.
};

Result<StaticMesh> readStaticMesh(const Package& package, ObjectIndex object);

/// Those of a mesh's triangles, with only the vertices that they use.
Mesh partOf(const Mesh& whole, const std::vector<std::uint32_t>& triangles);

} // namespace luxbench
