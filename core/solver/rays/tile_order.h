#pragma once

#include <array>
#include <cstdint>
#include <utility>

namespace luxbench {

inline constexpr int tileOrderSide = 16;

struct TilePlace {
    std::uint8_t column = 0;
    std::uint8_t row = 0;
};

/// A square's cells along the Hilbert curve, so that any few in a row lie close together.
inline constexpr std::array<TilePlace, 256> tileOrder = [] {
    std::array<TilePlace, 256> places{};
    for (unsigned index = 0; index < places.size(); ++index) {
        unsigned x = 0;
        unsigned y = 0;
        for (unsigned side = 1, rest = index; side < tileOrderSide; side *= 2, rest /= 4) {
            const unsigned right = rest / 2 % 2;
            const unsigned down = (rest ^ right) % 2;
            if (down == 0) {
                x = std::exchange(y, right == 1 ? side - 1 - x : x);
                x = right == 1 ? side - 1 - x : x;
            }
            x += side * right;
            y += side * down;
        }
        places[index] = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
    }
    return places;
}();

} // namespace luxbench
