#pragma once

#include "core/base/geometry.h"

// glTF is right-handed, with Y up, in metres. Swapping Y and Z gives Unreal's axes, and back.
namespace luxbench {

inline Matrix3 gltfAxisSwap()
{
    return (Matrix3() << 1, 0, 0, 0, 0, 1, 0, 1, 0).finished();
}

/// A light's or a camera's forward, right and up in its node, which faces -Z, as columns.
inline Matrix3 gltfFacing()
{
    return (Matrix3() << 0, 1, 0, 0, 0, 1, -1, 0, 0).finished();
}

inline constexpr const char* gltfLightsExtension = "KHR_lights_punctual";
inline constexpr const char* gltfEmissionExtension = "KHR_materials_emissive_strength";

} // namespace luxbench
