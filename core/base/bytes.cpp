#include "core/base/bytes.h"

#include <modp_b64.h>
#include <zlib.h>

#include <new>

namespace luxbench {
namespace {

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
    return modp::b64_encode(bytes.data(), bytes.size());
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
    const std::string packed = modp::b64_decode(text.data(), text.size());
    uLongf size = bytes.size();
    return uncompress(asZlibBytes(bytes.data()), &size, asZlibBytes(packed.data()), packed.size()) == Z_OK &&
           size == bytes.size();
}

} // namespace luxbench
