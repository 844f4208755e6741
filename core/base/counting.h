#pragma once

#include "core/base/result.h"

#include <string_view>

// For texts of any size: these take no memory, and far less time than reading the text did.
namespace luxbench {

std::size_t countOf(std::string_view text, char byte);

/// The line that the text ends on, from 1. Lines end at LF, CRLF or CR, and a last line end starts none.
int lastLineOf(std::string_view text);

/// A reader keeps a few words of memory for each line, however short it is. The bytes may be in any encoding.
Result<void> checkLineCount(std::string_view bytes);

} // namespace luxbench
