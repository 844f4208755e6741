#pragma once

#include "core/base/result.h"

#include <string_view>

namespace luxbench {

/// In one T3D text, fixture table or glTF model.
inline constexpr std::size_t mostActorsRead = 500'000;
inline constexpr std::size_t mostTableRows = 500'000;
inline constexpr std::size_t mostCsvCells = 12'000'000;

inline constexpr std::size_t maxNesting = 64;

/// Each comma or bar may start a value, and a reader keeps a few words of memory for each.
Result<void> checkValueCount(std::string_view text);

/// The nesting and the count of values: before parsing, which would take memory for every one.
Result<void> checkJsonNesting(std::string_view json);

Error tooManyActors();
Error tooManyRows();
Error tooManyCells();
Error nestedTooDeeply(int line);

} // namespace luxbench
