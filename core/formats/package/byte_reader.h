#pragma once

#include "core/base/result.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

// Private to the package reader, whose public functions turn Damage into an Error.
namespace luxbench {

/// What does not fit the layout.
struct Damage : std::exception {
    explicit Damage(Message what) : cause(std::move(what)) {}
    Message cause;
};

/// Little-endian values from a stretch of bytes. Nothing is read, or made room for, beyond its end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <class Number>
    Number read()
    {
        static_assert(std::endian::native == std::endian::little);
        Number number{};
        const std::string_view bytes = take(sizeof number);
        std::memcpy(&number, bytes.data(), bytes.size());
        return number;
    }
    std::int32_t integer() { return read<std::int32_t>(); }
    /// An engine string, as UTF-8.
    std::string string();
    /// A count of entries that take at least `leastBytesEach` of what is left.
    std::size_t count(std::size_t leastBytesEach);

    std::string_view take(std::int64_t byteCount);
    void skip(std::int64_t byteCount) { take(byteCount); }
    [[nodiscard]] std::size_t left() const { return rest_.size(); }

private:
    std::string_view rest_;
};

/// Calls `read`, and gives "damaged: cause" if it throws Damage.
template <class Read>
auto unlessDamaged(Read read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const Damage& damage) {
        return failure(translatable("core", "it is damaged: %1").arg(damage.cause));
    }
}

} // namespace luxbench
