#pragma once

#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace luxbench {

/// A list of plain numbers as it lies in memory.
template <class T>
    requires std::is_trivially_copyable_v<T>
std::string_view asBytes(const std::vector<T>& values)
{
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

std::string base64Of(std::string_view bytes);
/// Up to the first character that is not base64.
std::string bytesOfBase64(std::string_view text);

/// zlib, then base64.
std::string packBytes(std::string_view bytes);
/// The most bytes that a text of this length can unpack to.
std::size_t maxUnpackedSize(std::string_view text);
/// False unless `text` is whole, and unpacks to exactly the size of `bytes`.
bool unpackBytes(std::string_view text, std::span<std::byte> bytes);

} // namespace luxbench
