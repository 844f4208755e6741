#include "core/formats/package/byte_reader.h"

#include "core/base/encoding.h"

#include <algorithm>

namespace luxbench {

std::string_view ByteReader::take(std::int64_t byteCount)
{
    if (byteCount < 0 || static_cast<std::uint64_t>(byteCount) > rest_.size()) {
        throw Damage(translatable("core", "a size or an offset points past the end of its data"));
    }
    const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(byteCount));
    rest_.remove_prefix(taken.size());
    return taken;
}

std::size_t ByteReader::count(std::size_t leastBytesEach)
{
    const std::int32_t number = integer();
    if (number < 0 || static_cast<std::size_t>(number) > left() / leastBytesEach) {
        throw Damage(translatable("core", "it counts %1 entries, more than there is room for").arg(number));
    }
    return static_cast<std::size_t>(number);
}

std::string_view ByteReader::list(std::size_t bytesEach)
{
    return take(static_cast<std::int64_t>(count(bytesEach) * bytesEach));
}

std::string_view ByteReader::bulkList(std::size_t bytesEach)
{
    requireLayout(read<std::uint32_t>() == bytesEach);
    return list(bytesEach);
}

std::string ByteReader::string()
{
    // A negative length counts UTF-16 units. Either sort ends in a zero.
    const std::int64_t length = integer();
    const std::size_t unit = length < 0 ? 2 : 1;
    std::string_view bytes = take(length < 0 ? -2 * length : length);
    if (bytes.ends_with(std::string_view("\0\0", unit))) {
        bytes.remove_suffix(unit);
    }
    if (length >= 0 &&
        std::ranges::all_of(bytes, [](unsigned char byte) { return byte > 0 && byte < 0x80; })) {
        return std::string(bytes);
    }
    Result<std::string> text = decodeText((length < 0 ? "\xFF\xFE" : "") + std::string(bytes));
    if (!text) {
        throw Damage(translatable("core", "a name or a string in it is not text"));
    }
    return std::move(*text);
}

} // namespace luxbench
