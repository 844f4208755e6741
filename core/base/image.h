#pragma once

#include <array>
#include <vector>

namespace luxbench {

/// Row by row from the top left.
template <class Pixel>
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels;

    Image() = default;
    Image(int columns, int rows) : width(columns), height(rows), pixels(indexOf(0, rows)) {}

    bool operator==(const Image&) const = default;

    [[nodiscard]] std::size_t indexOf(int column, int row) const
    {
        return static_cast<std::size_t>(row) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(column);
    }
    [[nodiscard]] const Pixel& at(int column, int row) const { return pixels[indexOf(column, row)]; }
};

/// Linear red, green and blue, with Rec. 709 primaries.
using LinearPixel = std::array<float, 3>;

using LinearImage = Image<LinearPixel>;

} // namespace luxbench
