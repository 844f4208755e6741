#pragma once

#include "core/base/result.h"

#include <optional>
#include <string>
#include <string_view>

namespace luxbench {

/// UTF-8 from a text file's bytes: UTF-8 or UTF-16, with or without a byte order mark, or else Windows-1252.
Result<std::string> decodeText(std::string_view bytes);

/// The same, but a text that is not Unicode is read in `encoding`, by iconv's names. If that is empty, a note
/// says what was assumed.
Result<std::string> decodeTextIn(std::string_view bytes, const std::string& encoding, Messages& notes);

bool isUnicode(std::string_view bytes);

/// Fails if the system does not know it.
Result<void> checkEncoding(const std::string& encoding);

/// Which of each two bytes is the low one, 0 or 1. Empty if the text is not UTF-16.
std::optional<std::size_t> lowByteOfUtf16(std::string_view bytes);

} // namespace luxbench
