#pragma once

#include "core/base/result.h"

#include <string_view>

namespace luxbench {

/// In one T3D text, fixture table or glTF model.
inline constexpr std::size_t mostActorsRead = 500'000;

/// Refuses a scene's text that would take far more memory than its size suggests. It only counts, so it is
/// quick, and takes the bytes before they are decoded.
Result<void> checkSceneLimits(std::string_view bytes);

Error tooManyActors();

} // namespace luxbench
