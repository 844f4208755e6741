#pragma once

#include "core/assets/model.h"
#include "core/base/geometry.h"
#include "core/base/result.h"

#include <optional>

namespace luxbench {

/// What a package holds of a component beside its properties. All is in the component's own space.
struct ObjectGeometry {
    std::vector<Transform> instances; ///< Of an instanced mesh.
    std::vector<ModelPart> parts;     ///< Of built BSP. Their materials are only named.
    Image<float> heights;             ///< Of a landscape, whose points are 1 apart.
    std::optional<Message> problem;   ///< Why it could not be read.
};

} // namespace luxbench
