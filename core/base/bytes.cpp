#include "core/base/bytes.h"

#include <boost/beast/core/detail/base64.hpp>
#include <zlib.h>

#include <new>

namespace luxbench {
namespace {

namespace base64 = boost::beast::detail::base64;

Bytef* asZlibBytes(void* data)
{
    return static_cast<Bytef*>(data);
}

const Bytef* asZlibBytes(const void* data)
{
    return static_cast<const Bytef*>(data);
}

} // namespace

std::string base64Of(std::string_view bytes)
{
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return text;
}

std::string bytesOfBase64(std::string_view text)
{
    // With room for a last group that is cut short.
    std::string bytes(base64::decoded_size(text.size() + 4), '\0');
    bytes.resize(base64::decode(bytes.data(), text.data(), text.size()).first);
    return bytes;
}

std::string packBytes(std::string_view bytes)
{
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    // Floats shrink little however hard zlib tries.
    if (compress2(asZlibBytes(packed.data()), &size, asZlibBytes(bytes.data()), bytes.size(), Z_BEST_SPEED) !=
        Z_OK) {
        throw std::bad_alloc();
    }
    return base64Of(std::string_view(packed).substr(0, size));
}

std::size_t maxUnpackedSize(std::string_view text)
{
    constexpr std::size_t maxDeflateRatio = 1032;
    return text.size() * maxDeflateRatio;
}

bool unpackBytes(std::string_view text, std::span<std::byte> bytes)
{
    const std::string packed = bytesOfBase64(text);
    uLongf size = bytes.size();
    return uncompress(asZlibBytes(bytes.data()), &size, asZlibBytes(packed.data()), packed.size()) == Z_OK &&
           size == bytes.size();
}

} // namespace luxbench
