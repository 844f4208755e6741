#pragma once

#include "core/base/probe.h"
#include "core/solver/grid.h"
#include "core/solver/rays/clusters.h"
#include "core/solver/rays/scene_geometry.h"

#include <numeric>

namespace luxbench {

/// Meters are on lighting channel 0, as anything is until it is changed.
inline constexpr unsigned meterChannels = 1;

using LaneOrder = std::array<std::uint8_t, kernels::batchSize>;

inline constexpr LaneOrder risingLanes = [] {
    LaneOrder lanes{};
    std::iota(lanes.begin(), lanes.end(), std::uint8_t{0});
    return lanes;
}();

/// Up to 256 receivers that lie close together, and so share the work of culling.
struct Batch {
    kernels::Receivers receivers;
    std::size_t count = 0;
    Vec3 origin = Vec3::Zero(); ///< Of the receivers' floats.
    Box3 bounds;
    Box3 rayStarts; ///< The bounds of where its shadow rays start.
    unsigned channels = meterChannels;
    LaneOrder order =
        risingLanes; ///< Its lanes, with neighbours in space next to each other where that is known.
    /// A whole tile, in tileOrder, of receivers so close that a shadow covers several.
    bool isFineTile = false;
};

/// A rectangle of a grid's cells.
struct Tile {
    int firstColumn = 0;
    int firstRow = 0;
    int columns = 0;
    int rows = 0;

    /// Row by row, into squares, with what is left at the edges.
    [[nodiscard]] std::vector<Tile> splitInto(int side) const;

    /// Calls `visit` with each cell's place in the tile and in the grid.
    template <class Visit>
    void forEachCell(const Grid& grid, const Visit& visit) const
    {
        std::size_t lane = 0;
        for (int row = firstRow; row < firstRow + rows; ++row) {
            for (int column = firstColumn; column < firstColumn + columns; ++column) {
                visit(lane++, grid.indexOf(column, row));
            }
        }
    }
};

inline constexpr int batchSide = 16;

inline Tile wholeOf(const Grid& grid)
{
    return {0, 0, grid.columns, grid.rows};
}

Box3 boundsOf(const Grid& grid, const Tile& tile);

/// The chosen probes in parts that each fit a batch.
std::vector<Indices> batchMembersOf(std::span<const Probe> probes, Indices chosen);

// `geometry` is null where there is none.
void fillBatch(Batch& batch, const Grid& grid, const Tile& tile, const SceneGeometry* geometry);
void fillBatch(Batch& batch, std::span<const Probe> probes, const Indices& members,
               const SceneGeometry* geometry);

} // namespace luxbench
