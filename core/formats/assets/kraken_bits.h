#pragma once

#include "core/formats/package/byte_reader.h"

#include <boost/endian/conversion.hpp>

#include <bit>

namespace luxbench::kraken {

/// Throws Damage unless it holds.
inline void require(bool holds)
{
    if (!holds) [[unlikely]] {
        throw Damage(translatable("core", "its compressed data is broken"));
    }
}

/// For a part of the format that no editor package was seen to use.
inline Unreadable unknownFeature(std::string_view name)
{
    return Unreadable(
        translatable("core", "it is compressed with %1, which Luxbench cannot unpack").arg(name));
}

inline std::uint64_t takeBigEndian(ByteReader& reader, int byteCount)
{
    std::uint64_t number = 0;
    for (const char byte : reader.take(byteCount)) {
        number = number << 8U | static_cast<std::uint8_t>(byte);
    }
    return number;
}

enum class Way { Forward, Backward };

/// The bits of a range of bytes, and zeros beyond it.
template <Way Direction>
class Bits {
public:
    explicit Bits(std::string_view bytes) : bytes_(bytes) {}

    /// At least 57 bits, taking each byte from its lowest. The next one is the number's lowest.
    [[nodiscard]] std::uint64_t peekLowFirst() const { return nextBytes() >> (taken_ % 8); }
    /// The same from each byte's highest. The next one is the number's highest.
    [[nodiscard]] std::uint64_t peekHighFirst() const
    {
        return boost::endian::endian_reverse(nextBytes()) << (taken_ % 8);
    }
    void skip(std::size_t count) { taken_ += count; }
    [[nodiscard]] std::size_t bytesUsed() const { return (taken_ + 7) / 8; }

    // These read high-first, and up to 31 bits.
    std::uint32_t bits(unsigned count)
    {
        const auto number = static_cast<std::uint32_t>(peekHighFirst() >> 1U >> (63 - count));
        skip(count);
        return number;
    }
    /// With a 1 before them.
    std::uint32_t led(unsigned count) { return (1U << count) + bits(count); }
    /// Counts the zeros before the next 1, and takes that too.
    unsigned zeros(unsigned max)
    {
        const auto count = static_cast<unsigned>(std::countl_zero(peekHighFirst()));
        require(count <= max);
        skip(count + 1);
        return count;
    }

private:
    /// The next one is the number's lowest.
    [[nodiscard]] std::uint64_t nextBytes() const
    {
        const std::size_t first = taken_ / 8;
        std::uint64_t number = 0;
        if (first + 8 <= bytes_.size()) [[likely]] {
            std::memcpy(&number, &bytes_[Direction == Way::Forward ? first : bytes_.size() - first - 8], 8);
            return Direction == Way::Forward ? number : boost::endian::endian_reverse(number);
        }
        for (std::size_t end = bytes_.size(); end > first; --end) {
            number = number << 8U | static_cast<std::uint8_t>(
                                        bytes_[Direction == Way::Forward ? end - 1 : bytes_.size() - end]);
        }
        return number;
    }

    std::string_view bytes_;
    std::size_t taken_ = 0;
};

} // namespace luxbench::kraken
