#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Raise this with any change that an older Luxbench could not read whole, and migrate the older formats.
inline constexpr int projectFormatVersion = 2;

Result<Scene> readProject(std::string_view text);
std::string writeProject(const Scene& scene);

} // namespace luxbench
