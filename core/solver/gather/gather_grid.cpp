// Gathered light changes slowly, so a grid's cells trace few paths each and share them with the neighbours
// that they can see.
#include "core/base/maths.h"
#include "core/solver/direct/batch.h"
#include "core/solver/gather/gather.h"
#include "core/solver/gather/grid_plan.h"
#include "core/solver/parallel.h"

#include <utility>

namespace luxbench {
namespace {

constexpr double leastPathsForGrid = 1e5;
constexpr double mostPathsForGrid = 4e6;

struct Cell {
    Vec3 start;
    Estimate gathered;
    float pathFactor = 1.0F;
    std::array<bool, 2> seesNext{}; ///< Along its row, and along its column.
};

/// A row (axis 0) or a column (axis 1) of the cells.
struct Line {
    std::span<Cell> cells;
    std::size_t stride = 1;
    std::size_t count = 0;
    std::size_t axis = 0;
    double radius = 0.0;

    Cell& operator[](std::size_t index) const { return cells[index * stride]; }

    /// Calls `visit` with the start and end of each stretch that no surface cuts.
    template <class Visit>
    void forEachRun(const Visit& visit) const
    {
        for (std::size_t first = 0, index = 0; index < count; ++index) {
            if (!(*this)[index].seesNext[axis]) {
                visit(std::exchange(first, index + 1), index + 1);
            }
        }
    }
};

/// A cell near the end of a run has neighbours on one side only. It is often the darkest too, and so sets
/// the uniformity. It gets more paths of its own.
void findRuns(const RayTracer& tracer, const Line& line)
{
    if (line.radius <= 2.0) {
        return;
    }
    for (std::size_t index = 0; index + 1 < line.count; ++index) {
        const Vec3& start = line[index].start;
        const Vec3 travel = line[index + 1].start - start;
        line[index].seesNext[line.axis] =
            !tracer.isBlocked(start, travel.normalized(), everySurface, 0.0, travel.norm());
    }
    line.forEachRun([&line](std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            const auto fromEnd = static_cast<double>(std::min(index - first, end - 1 - index));
            line[index].pathFactor *=
                static_cast<float>(1.0 + 4.0 * square(saturate(1.0 - 4.0 * fromEnd / line.radius)));
        }
    });
}

void smoothRuns(const Line& line)
{
    std::vector<Estimate> run;
    line.forEachRun([&](std::size_t first, std::size_t end) {
        run.clear();
        for (std::size_t index = first; index < end; ++index) {
            run.push_back(line[index].gathered);
        }
        for (const Estimate& estimate : smoothed(run, line.radius)) {
            line[first++].gathered = estimate;
        }
    });
}

class GridGatherer {
public:
    GridGatherer(const LightField& field, const LuxMap& direct, const SolveOptions& options)
        : lights_(field), grid_(direct.grid), options_(options),
          plan_(planFor(lights_, direct, options.effort)), cells_(grid_.cellCount())
    {
    }

    std::vector<Cell> gather() &&
    {
        const SceneGeometry& geometry = *lights_.field.geometry;
        forEachUntilStopped(static_cast<std::size_t>(grid_.rows), [&](std::size_t index) {
            const auto row = static_cast<int>(index);
            for (int column = 0; column < grid_.columns; ++column) {
                cells_[grid_.indexOf(column, row)].start =
                    geometry.startFor(grid_.pointAt(column, row), grid_.normal);
            }
        });
        forEachLine([&geometry](const Line& line) { findRuns(geometry.tracer(), line); });
        tracePaths();
        forEachLine(smoothRuns);
        return std::move(cells_);
    }

private:
    void forEachUntilStopped(std::size_t count, const std::function<void(std::size_t)>& body) const
    {
        forEachIndex(count, options_.threads, [&](std::size_t index) {
            if (!options_.stop.stop_requested()) {
                body(index);
            }
        });
    }

    /// The rows, and then the columns.
    void forEachLine(const std::function<void(const Line&)>& body)
    {
        const auto columns = static_cast<std::size_t>(grid_.columns);
        const auto rows = static_cast<std::size_t>(grid_.rows);
        forEachUntilStopped(rows, [&](std::size_t row) {
            body({std::span(cells_).subspan(row * columns), 1, columns, 0, plan_.radiusInCells.x()});
        });
        forEachUntilStopped(columns, [&](std::size_t column) {
            body({std::span(cells_).subspan(column), columns, rows, 1, plan_.radiusInCells.y()});
        });
    }

    void tracePaths()
    {
        double factors = 0.0;
        for (const Cell& cell : cells_) {
            factors += cell.pathFactor;
        }
        const double usualPaths =
            std::clamp(plan_.pathsPerCell * factors, leastPathsForGrid, mostPathsForGrid) * options_.effort /
            factors;
        const std::vector<Tile> tiles = wholeOf(grid_).splitInto(usualPaths > 256.0 ? 1
                                                                 : usualPaths > 8.0 ? 4
                                                                                    : 8);
        forEachUntilStopped(tiles.size(), [&](std::size_t index) {
            PathTracer tracer(lights_, boundsOf(grid_, tiles[index]).center());
            // A tile's cells take turns along one sequence, so their errors cancel when they are smoothed.
            std::uint64_t done = 0;
            tiles[index].forEachCell(grid_, [&](std::size_t, std::size_t at) {
                Cell& cell = cells_[at];
                const auto paths = static_cast<std::uint64_t>(std::max(usualPaths * cell.pathFactor, 2.0));
                cell.gathered = estimateAt(tracer, {cell.start, grid_.normal}, scrambled(index), done, paths);
                done += paths;
            });
        });
    }

    PathLights lights_;
    const Grid& grid_;
    const SolveOptions& options_;
    GridPlan plan_;
    std::vector<Cell> cells_;
};

/// Bilinear, between the centres of the cells.
double luxBetweenCells(const LuxMap& map, double column, double row)
{
    const double x = std::clamp(column, 0.0, map.grid.columns - 1.0);
    const double y = std::clamp(row, 0.0, map.grid.rows - 1.0);
    const auto left = static_cast<int>(x);
    const auto top = static_cast<int>(y);
    const auto alongRow = [&](int at) {
        return map.at(left, at) +
               (x - left) * (map.at(std::min(left + 1, map.grid.columns - 1), at) - map.at(left, at));
    };
    return alongRow(top) + (y - top) * (alongRow(std::min(top + 1, map.grid.rows - 1)) - alongRow(top));
}

} // namespace

std::optional<LuxMap> withGatheredLight(const LightField& field, LuxMap direct, const SolveOptions& options)
{
    const std::vector<Cell> cells = GridGatherer(field, direct, options).gather();
    if (options.stop.stop_requested()) {
        return std::nullopt;
    }
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        direct.lux[cell] += std::max(cells[cell].gathered.lux, 0.0);
    }
    return direct;
}

LuxMap withRoughGatheredLight(const LightField& field, LuxMap direct)
{
    const Grid& fine = direct.grid;
    const Grid coarse = coarsened(fine, 600.0);
    const LuxMap dark{coarse, std::vector<double>(coarse.cellCount())};
    const LuxMap rough = withGatheredLight(field, dark, {.effort = 0.001}).value_or(dark);
    for (int row = 0; row < fine.rows; ++row) {
        for (int column = 0; column < fine.columns; ++column) {
            direct.lux[fine.indexOf(column, row)] +=
                luxBetweenCells(rough, (column + 0.5) * coarse.columns / fine.columns - 0.5,
                                (row + 0.5) * coarse.rows / fine.rows - 0.5);
        }
    }
    return direct;
}

} // namespace luxbench
