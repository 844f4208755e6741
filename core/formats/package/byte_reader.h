#pragma once

#include "core/base/result.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

// Private to the readers of packages and assets, whose public functions turn Damage into an Error.
namespace luxbench {

/// What does not fit the layout.
struct Damage : std::exception {
    explicit Damage(Message what) : cause(std::move(what)) {}
    Message cause;
};

/// What is whole, but not in a form that we can read.
struct Unreadable : std::exception {
    explicit Unreadable(Message what) : cause(std::move(what)) {}
    Message cause;
};

/// Throws Damage unless it holds.
inline void requireLayout(bool holds)
{
    if (!holds) {
        throw Damage(translatable("core", "its data does not have the layout of its version"));
    }
}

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

    /// A count, and then the bytes of that many items.
    std::string_view list(std::size_t bytesEach);
    /// The same after the size of an item, which must be this one.
    std::string_view bulkList(std::size_t bytesEach);
    /// A bool takes four bytes.
    bool flag() { return integer() != 0; }

    std::string_view take(std::int64_t byteCount);
    void skip(std::int64_t byteCount) { take(byteCount); }
    [[nodiscard]] std::size_t left() const { return rest_.size(); }

private:
    std::string_view rest_;
};

/// A copy of `bytes` as the plain items that they are.
template <class Item>
std::vector<Item> itemsIn(std::string_view bytes)
{
    std::vector<Item> items(bytes.size() / sizeof(Item));
    if (!items.empty()) {
        bytes.remove_suffix(bytes.size() % sizeof(Item));
        std::memcpy(items.data(), bytes.data(), bytes.size());
    }
    return items;
}

/// Calls `read`, and gives "damaged: cause" if it throws Damage, or the cause if it throws Unreadable.
template <class Read>
auto unlessDamaged(Read read) -> Result<decltype(read())>
{
    try {
        return read();
    } catch (const Damage& damage) {
        return failure(translatable("core", "it is damaged: %1").arg(damage.cause));
    } catch (const Unreadable& unreadable) {
        return failure(unreadable.cause);
    }
}

} // namespace luxbench
