#pragma once

#include "core/scene/geometry/floor_map.h"
#include "core/solver/rays/scene_geometry.h"

#include <unordered_map>

namespace luxbench {

/// A place to stand, at a corner of the squares of a FloorMap that starts at the world's origin.
struct FloorSpot {
    int x = 0;
    int y = 0;
    float z = 0.0F;
    float headroom = 0.0F; ///< 0 under the open sky.
    unsigned exits = 0;    ///< One bit each for +X, +Y, -X and -Y, where a step can be taken.

    [[nodiscard]] Vec3 point() const { return {x * FloorMap::squareCm, y * FloorMap::squareCm, z}; }
};

/// Finds the floor that a person can reach, by trying each step with rays. It refers to the geometry.
class FloorWalker {
public:
    explicit FloorWalker(const SceneGeometry& geometry) : geometry_(geometry) {}

    /// The places to stand under a point, the highest first.
    [[nodiscard]] std::vector<FloorSpot> spotsUnder(const Vec3& point) const;

    /// Walks out from there, but at most `openRange` from the last roof, and to at most `maxSpots` new ones.
    /// False, with nothing kept, for a place as small as a table.
    bool walkFrom(const FloorSpot& first, Centimetres openRange, std::size_t maxSpots);

    [[nodiscard]] const std::vector<FloorSpot>& spots() const { return spots_; }

private:
    [[nodiscard]] std::optional<FloorSpot> stepTo(const Vec3& from, int x, int y) const;
    [[nodiscard]] std::optional<std::size_t> find(int x, int y, float z, float toleranceCm) const;
    void add(const FloorSpot& spot);

    const SceneGeometry& geometry_;
    std::vector<FloorSpot> spots_;
    std::unordered_multimap<std::int64_t, std::size_t> byPlace_;
};

} // namespace luxbench
