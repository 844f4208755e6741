#pragma once

#include "core/base/result.h"

#include <string_view>

namespace luxbench {

/// In one T3D text, fixture table or glTF model.
inline constexpr std::size_t mostActorsRead = 500'000;
inline constexpr std::size_t mostTableRows = 500'000;
inline constexpr std::size_t mostCsvCells = 12'000'000;

inline constexpr std::size_t maxNesting = 64;

/// Before parsing, which would take memory for every level.
Result<void> checkJsonNesting(std::string_view json);

Error tooManyActors();
Error tooManyRows();
Error tooManyCells();
Error nestedTooDeeply(int line);

} // namespace luxbench
