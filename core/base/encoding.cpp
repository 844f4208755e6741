#include "core/base/encoding.h"

#include "core/base/code_pages.h"
#include "core/base/counting.h"
#include "core/base/text.h"

#include <utf8.h>

#include <utility>

namespace luxbench {
namespace {

constexpr const char* assumedEncoding = "Windows-1252";

tl::unexpected<Error> unknownEncoding(const std::string& encoding)
{
    return failure(
        translatable("core", "\"%1\" is not an encoding that this system knows, such as CP932, GBK or CP1251")
            .arg(excerpt(encoding)));
}

Result<std::string> toUtf8(std::string_view bytes, const std::string& encoding, Messages& notes)
{
    const std::optional<std::size_t> lowByte = lowByteOfUtf16(bytes);
    if (!lowByte && isUnicode(bytes)) {
        return std::string(bytes);
    }
    const bool isAssumed = !lowByte && encoding.empty();
    const std::string name = isAssumed       ? assumedEncoding
                             : !lowByte      ? encoding
                             : *lowByte == 0 ? "UTF-16LE"
                                             : "UTF-16BE";
    std::optional<ConvertedText> text = convertToUtf8(bytes, name);
    if (!text) {
        return unknownEncoding(name);
    }
    if (isAssumed) {
        notes.push_back(
            translatable("core", "The text is not Unicode, and was read as %1. If its letters look wrong, "
                                 "choose another in File > Text encoding, or with --encoding.")
                .arg(name));
    } else if (text->firstFault != std::string::npos) {
        return failure(
            lowByte ? translatable("core", "the UTF-16 text is damaged or cut off")
                    : translatable("core", "this is not text in the encoding %1").arg(name),
            lastLineOf(std::string_view(text->utf8).substr(0, text->firstFault + (lowByte ? 0 : 1))));
    }
    return std::move(text->utf8);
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

bool isUnicode(std::string_view bytes)
{
    return lowByteOfUtf16(bytes) || utf8::is_valid(bytes.begin(), bytes.end());
}

Result<void> checkEncoding(const std::string& encoding)
{
    return convertToUtf8({}, encoding) ? Result<void>() : unknownEncoding(encoding);
}

Result<std::string> decodeText(std::string_view bytes)
{
    Messages ignored;
    return decodeTextIn(bytes, {}, ignored);
}

Result<std::string> decodeTextIn(std::string_view bytes, const std::string& encoding, Messages& notes)
{
    // How .xlsx and .ods start, and the older .xls.
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        return failure(
            translatable("core", "this is a workbook or an archive, not text. Save it as CSV, or unpack it"));
    }
    if (const Result<void> within = checkLineCount(bytes); !within) {
        return failure(within);
    }
    Result<std::string> text = toUtf8(bytes, encoding, notes);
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
