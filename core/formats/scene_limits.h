#pragma once

#include "core/base/result.h"

#include <string_view>

namespace luxbench {

/// In one T3D text, fixture table or glTF model.
inline constexpr std::size_t mostActorsRead = 500'000;
inline constexpr std::size_t mostTableRows = 500'000;

/// Refuses a scene's text that is past a limit, before it is decoded or parsed, in little time and memory.
/// It never refuses what a reader would take. What it cannot see, the readers refuse.
Result<void> checkSceneLimits(std::string_view bytes, const std::string& name = {});

/// Before parsing, which would take memory for every level.
Result<void> checkJsonNesting(std::string_view json);

Error tooManyActors();
Error tooManyRows();
Error tooManyCells();
Error nestedTooDeeply(int line);

} // namespace luxbench
