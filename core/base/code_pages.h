#pragma once

#include <optional>
#include <string>
#include <string_view>

// The system's own conversion of text: iconv, or that of Windows.
namespace luxbench {

struct ConvertedText {
    std::string utf8;           ///< With U+FFFD for each byte that makes no character.
    std::size_t firstFault = 0; ///< Where in `utf8` the first of those is; npos if there is none.
};

/// `encoding` is by iconv's names. Empty if the system does not know it.
std::optional<ConvertedText> convertToUtf8(std::string_view bytes, const std::string& encoding);

} // namespace luxbench
