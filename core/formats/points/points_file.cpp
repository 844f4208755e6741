#include "core/formats/points/points_file.h"

#include "core/formats/points/point_rows.h"

#include <algorithm>
#include <array>
#include <utility>

namespace luxbench {
namespace {

SheetNumbers numbersOfPoints(const std::vector<PointCells>& rows)
{
    // Coordinates often have three decimals, so semicolons alone cast no doubt on "1.167".
    SheetNumbers numbers(',');
    for (const PointCells& row : rows) {
        for (const std::string& cell : row.coordinates) {
            numbers.learnFrom(cell);
        }
        // A bound such as >= may come before the number.
        numbers.learnFrom(
            row.value.substr(std::min(row.value.find_first_of("+-.,0123456789"), row.value.size())));
    }
    return numbers;
}

/// Its normal is as it was written.
Result<Probe> probeFrom(const PointCells& row, const SheetNumbers& numbers)
{
    std::array<double, 6> values{0.0, 0.0, 0.0, 0.0, 0.0, 1.0};
    for (std::size_t index = 0; index < row.coordinates.size(); ++index) {
        const Result<double> value = numbers.readWithoutUnit(row.coordinates[index]);
        if (!value) {
            return failure(value.error().cause, row.line);
        }
        values.at(index) = *value;
    }
    return Probe{{values[0], values[1], values[2]}, {values[3], values[4], values[5]}};
}

/// A point may be called Total too, so only what adds up is a sum.
class ColumnSums {
public:
    bool isSum(const PointCells& row, const Vec3& point)
    {
        const auto isNear = [&point](const Vec3& sum) { return (point - sum).norm() <= 1e-3 * sum.norm(); };
        if (row.isLabelledAsSum && hasRows_ && (isNear(ofAll_) || isNear(sinceLastSum_))) {
            sinceLastSum_.setZero();
            return true;
        }
        ofAll_ += point;
        sinceLastSum_ += point;
        hasRows_ = true;
        return false;
    }

private:
    Vec3 ofAll_ = Vec3::Zero();
    Vec3 sinceLastSum_ = Vec3::Zero();
    bool hasRows_ = false;
};

} // namespace

Result<ProbeTable> readProbeTable(std::string_view text, std::string_view valueColumn)
{
    const Result<std::vector<PointCells>> rows = findPointRows(text, valueColumn);
    if (!rows) {
        return failure(rows);
    }
    ProbeTable table{.rows = {}, .numbers = numbersOfPoints(*rows)};
    ColumnSums sums;
    for (const PointCells& row : *rows) {
        const Result<Probe> probe = probeFrom(row, table.numbers);
        if (!probe) {
            return failure(probe);
        }
        if (sums.isSum(row, probe->point)) {
            continue;
        }
        if (probe->normal.norm() == 0.0) {
            return failure(translatable("core", "the normal has no direction"), row.line);
        }
        table.rows.push_back({{probe->point, probe->normal.normalized()}, row.value, row.line});
    }
    return table;
}

Result<std::vector<ProbeRow>> readProbeRows(std::string_view text, std::string_view valueColumn)
{
    return readProbeTable(text, valueColumn).map([](ProbeTable table) { return std::move(table.rows); });
}

Result<std::vector<Probe>> readProbes(std::string_view text)
{
    return readProbeRows(text, {}).map([](const std::vector<ProbeRow>& rows) {
        std::vector<Probe> probes(rows.size());
        std::ranges::transform(rows, probes.begin(), &ProbeRow::probe);
        return probes;
    });
}

} // namespace luxbench
