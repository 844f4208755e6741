#pragma once

#include "core/scene/scene.h"

namespace luxbench {

/// Raise this with any change that an older Luxbench could not read whole, and migrate the older formats.
inline constexpr int projectFormatVersion = 3;
/// More than other files may have, since one project can hold several of them.
inline constexpr std::size_t maxProjectBytes = std::size_t{2047} << 20U;

/// Every mesh is an actor.
Result<Scene> readProject(std::string_view text);
Result<Scene> readProjectWithBackdrop(std::string_view text);
std::string writeProject(const Scene& scene);

} // namespace luxbench
