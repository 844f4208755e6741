#include "core/base/encoding.h"

#include "core/base/counting.h"
#include "core/base/text.h"

#include <utf8.h>

#include <iterator>
#include <utility>

namespace luxbench {
namespace {

Result<std::string> fromUtf16(std::string_view bytes, bool isBigEndian)
{
    std::u16string units;
    units.reserve(bytes.size() / 2);
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        const unsigned high = static_cast<unsigned char>(bytes[isBigEndian ? at : at + 1]);
        const unsigned low = static_cast<unsigned char>(bytes[isBigEndian ? at + 1 : at]);
        units.push_back(static_cast<char16_t>(high << 8U | low));
    }
    std::string text;
    const Message damaged = translatable("core", "the UTF-16 text is damaged or cut off");
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        return failure(damaged, lastLineOf(text));
    }
    if (bytes.size() % 2 != 0) {
        return failure(damaged, lastLineOf(text));
    }
    return text;
}

std::string fromWindows1252(std::string_view bytes)
{
    // Only 0x80 to 0x9F differ from Latin-1.
    constexpr std::u16string_view upperControls =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    std::string text;
    for (const char byte : bytes) {
        const unsigned code = static_cast<unsigned char>(byte);
        utf8::append(code >= 0x80 && code < 0xA0 ? upperControls[code - 0x80] : code,
                     std::back_inserter(text));
    }
    return text;
}

Result<std::string> toUtf8(std::string_view bytes)
{
    if (const std::optional<std::size_t> lowByte = lowByteOfUtf16(bytes)) {
        return fromUtf16(bytes, *lowByte == 1);
    }
    return utf8::is_valid(bytes.begin(), bytes.end()) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace

std::optional<std::size_t> lowByteOfUtf16(std::string_view bytes)
{
    // Without a mark, UTF-16 shows as a zero beside the first character, which is ASCII in every format here.
    const bool hasPair = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (hasPair && bytes[0] != 0 && bytes[1] == 0)) {
        return 0;
    }
    if (bytes.starts_with("\xFE\xFF") || (hasPair && bytes[0] == 0 && bytes[1] != 0)) {
        return 1;
    }
    return std::nullopt;
}

Result<std::string> decodeText(std::string_view bytes)
{
    if (const Result<void> within = checkLineCount(bytes); !within) {
        return failure(within);
    }
    Result<std::string> text = toUtf8(bytes);
    if (!text) {
        return text;
    }
    // Files that were joined have a mark in the middle too.
    *text = replaced(std::move(*text), "\uFEFF", "");
    text->erase(text->find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    if (const std::size_t zero = text->find('\0'); zero != std::string::npos) {
        return failure(translatable("core", "this is binary data, not text"),
                       lastLineOf(std::string_view(*text).substr(0, zero + 1)));
    }
    return text;
}

} // namespace luxbench
