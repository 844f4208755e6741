#pragma once

#include "core/assets/mesh.h"
#include "core/base/image.h"

namespace luxbench {

/// Few triangles that face up, and stay within `tolerance` of a grid of heights whose points are 1 apart.
Mesh terrainMesh(const Image<float>& heights, double tolerance);

} // namespace luxbench
