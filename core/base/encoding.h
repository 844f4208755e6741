#pragma once

#include "core/base/result.h"

#include <optional>
#include <string>
#include <string_view>

namespace luxbench {

/// UTF-8 from a text file's bytes: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
Result<std::string> decodeText(std::string_view bytes);

/// Which of each two bytes is the low one, 0 or 1. Empty if the text is not UTF-16.
std::optional<std::size_t> lowByteOfUtf16(std::string_view bytes);

} // namespace luxbench
