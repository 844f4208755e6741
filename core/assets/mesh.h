#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace luxbench {

/// Triangles in centimetres. Both sides of each block and reflect light, so their winding means nothing.
struct Mesh {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;
    bool operator==(const Mesh&) const = default;
};

inline constexpr std::string_view engineCube = "/Engine/BasicShapes/Cube.Cube";

} // namespace luxbench
