#pragma once

#include "core/assets/mesh.h"
#include "core/base/geometry.h"
#include "core/base/shared.h"

namespace luxbench {

/// The mesh with this content that is in use already, or else this one. So a model that is read twice takes
/// memory once, and comparing the two is comparing pointers. Any thread may ask.
Shared<Mesh> storedMesh(Mesh mesh);

/// In its own space. A mesh's vertices are read once, however often it is asked for.
Eigen::AlignedBox3d boundsOfMesh(const Shared<Mesh>& mesh);

std::size_t bytesOf(const Mesh& mesh);

} // namespace luxbench
