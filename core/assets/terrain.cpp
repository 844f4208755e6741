#include "core/assets/terrain.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// From one point of the grid to another, both included.
struct TerrainPatch {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// As two triangles, which meet from its top left to its bottom right.
bool fitsHeights(const TerrainPatch& patch, const Image<float>& heights, double tolerance)
{
    const double first = heights.at(patch.left, patch.top);
    const double last = heights.at(patch.right, patch.bottom);
    for (int y = patch.top; y <= patch.bottom; ++y) {
        const double down = 1.0 * (y - patch.top) / (patch.bottom - patch.top);
        for (int x = patch.left; x <= patch.right; ++x) {
            const double across = 1.0 * (x - patch.left) / (patch.right - patch.left);
            const double corner =
                across > down ? heights.at(patch.right, patch.top) : heights.at(patch.left, patch.bottom);
            const double height =
                first + std::max(across, down) * (corner - first) + std::min(across, down) * (last - corner);
            if (std::abs(height - heights.at(x, y)) > tolerance) {
                return false;
            }
        }
    }
    return true;
}

} // namespace

Mesh terrainMesh(const Image<float>& heights, double tolerance)
{
    Mesh mesh;
    std::vector<std::uint32_t> numbers(heights.pixels.size()); // Of each point's vertex, from 1.
    const auto vertexAt = [&](int x, int y) {
        std::uint32_t& number = numbers[heights.indexOf(x, y)];
        if (number == 0) {
            mesh.vertices.push_back({static_cast<float>(x), static_cast<float>(y), heights.at(x, y)});
            number = static_cast<std::uint32_t>(mesh.vertices.size());
        }
        return number - 1;
    };
    for (std::vector<TerrainPatch> waiting{{0, 0, heights.width - 1, heights.height - 1}};
         !waiting.empty();) {
        const auto [left, top, right, bottom] = waiting.back();
        const bool isOneQuad = right - left == 1 && bottom - top == 1;
        if (isOneQuad || fitsHeights(waiting.back(), heights, tolerance)) {
            waiting.pop_back();
            mesh.triangles.push_back({vertexAt(left, top), vertexAt(right, bottom), vertexAt(right, top)});
            mesh.triangles.push_back({vertexAt(left, top), vertexAt(left, bottom), vertexAt(right, bottom)});
        } else if (right - left >= bottom - top) {
            waiting.back().right = (left + right) / 2;
            waiting.push_back({(left + right) / 2, top, right, bottom});
        } else {
            waiting.back().bottom = (top + bottom) / 2;
            waiting.push_back({left, (top + bottom) / 2, right, bottom});
        }
    }
    mesh.vertices.shrink_to_fit();
    mesh.triangles.shrink_to_fit();
    return mesh;
}

} // namespace luxbench
