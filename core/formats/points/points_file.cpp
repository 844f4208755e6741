#include "core/formats/points/points_file.h"

#include "core/base/text.h"
#include "core/formats/points/point_columns.h"
#include "core/scene/properties/value_limits.h"

#include <algorithm>
#include <array>
#include <utility>

namespace luxbench {
namespace {

struct PointCell {
    std::string_view text;
    const Heading* heading = nullptr; ///< Null without a header.
};

struct PointRow {
    const CsvRow* source = nullptr;
    std::vector<PointCell> coordinates;
    PointCell value;
};

std::string namesOfColumns(std::string_view valueName)
{
    return std::string("x y z nx ny nz").append(valueName.empty() ? "" : " ").append(valueName);
}

Result<PointRow> pointRowOf(const CsvRow& row, const std::optional<PointColumns>& columns,
                            const TableHeader& header, std::string_view valueName)
{
    if (!columns ||
        row.cells.size() <= std::max(std::ranges::max(columns->coordinates), columns->value.value_or(0))) {
        return failure(translatable("core", "expected %1, but the row has %2 values")
                           .arg(namesOfColumns(valueName))
                           .arg(row.cells.size()),
                       row.line);
    }
    const auto cellAt = [&](std::size_t column) {
        return PointCell{row.cells[column], header.line > 0 ? &header.headings[column] : nullptr};
    };
    PointRow point{&row, {}, columns->value ? cellAt(*columns->value) : PointCell()};
    std::ranges::transform(columns->coordinates, std::back_inserter(point.coordinates), cellAt);
    return point;
}

Result<std::vector<PointRow>> pointRowsOf(const Table& table, std::string_view valueName)
{
    std::vector<PointRow> rows;
    for (const TablePart& part : table.parts) {
        const bool hasHeader = part.header.line > 0;
        const Result<PointColumns> named =
            hasHeader ? pointColumnsOf(part.header, valueName) : PointColumns();
        if (!named) {
            return failure(named);
        }
        for (const CsvRow& row : part.rows) {
            Result<PointRow> point = pointRowOf(
                row, hasHeader ? *named : pointColumnsOf(row, !valueName.empty()), part.header, valueName);
            if (!point) {
                return failure(point);
            }
            rows.push_back(std::move(*point));
        }
    }
    if (rows.empty()) {
        return failure(translatable("core", "it has no rows of %1").arg(namesOfColumns(valueName)),
                       table.lastLine);
    }
    return rows;
}

SheetNumbers numbersOfPoints(const std::vector<PointRow>& rows)
{
    // Coordinates often have three decimals, so semicolons alone cast no doubt on "1.167".
    SheetNumbers numbers(',');
    for (const PointRow& row : rows) {
        for (const PointCell& cell : row.coordinates) {
            numbers.learnFrom(cell.text);
        }
        // A bound such as >= may come before the number.
        const std::string_view value = row.value.text;
        numbers.learnFrom(value.substr(std::min(value.find_first_of("+-.,0123456789"), value.size())));
    }
    return numbers;
}

/// Its normal is as it was written.
Result<Probe> probeFrom(const PointRow& row, const SheetNumbers& numbers)
{
    std::array<double, 6> values{0.0, 0.0, 0.0, 0.0, 0.0, 1.0};
    for (std::size_t index = 0; index < row.coordinates.size(); ++index) {
        const auto& [text, heading] = row.coordinates[index];
        Result<double> value = index < 3
                                   ? quantityIn(text, heading != nullptr ? heading->unit : "", "cm", numbers)
                                   : numbers.readWithoutUnit(text);
        if (const Result<void> within = checkMagnitude(value.value_or(0.0), maxCoordinateCm); !within) {
            value = failure(within);
        }
        if (!value) {
            const Message& cause = value.error().cause;
            return failure(heading != nullptr
                               ? translatable("core", "%1: %2").arg(excerpt(heading->text)).arg(cause)
                               : cause,
                           row.source->line);
        }
        values.at(index) = *value;
    }
    return Probe{{values[0], values[1], values[2]}, {values[3], values[4], values[5]}};
}

/// A point may be called Total too, so only what adds up is a sum or a mean.
class ColumnSums {
public:
    bool isSum(const CsvRow& row, const Vec3& point)
    {
        const auto isNear = [&point](const Vec3& sum) { return (point - sum).norm() <= 1e-3 * sum.norm(); };
        if (count_ > 0 && (isNear(ofAll_) || isNear(sinceLastSum_) || isNear(ofAll_ / count_)) &&
            isLabelledAsSum(row)) {
            sinceLastSum_.setZero();
            return true;
        }
        ofAll_ += point;
        sinceLastSum_ += point;
        ++count_;
        return false;
    }

private:
    Vec3 ofAll_ = Vec3::Zero();
    Vec3 sinceLastSum_ = Vec3::Zero();
    int count_ = 0;
};

/// A column called "fc" is in that unit.
std::string unitOfValue(const PointCell& value)
{
    return value.heading == nullptr ? "" : value.heading->name == "fc" ? "fc" : value.heading->unit;
}

} // namespace

std::vector<Probe> ProbeTable::probes() const
{
    std::vector<Probe> all(rows.size());
    std::ranges::transform(rows, all.begin(), &ProbeRow::probe);
    return all;
}

Result<ProbeTable> readProbeTable(std::string_view text, std::string_view valueColumn)
{
    Result<Table> cells = readTable(text, pointTableKind());
    const Result<std::vector<PointRow>> rows =
        cells.and_then([valueColumn](const Table& read) { return pointRowsOf(read, valueColumn); });
    if (!rows) {
        return failure(rows);
    }
    ProbeTable table{.rows = {}, .numbers = numbersOfPoints(*rows)};
    ColumnSums sums;
    for (const PointRow& row : *rows) {
        const Result<Probe> probe = probeFrom(row, table.numbers);
        const int line = row.source->line;
        if (!probe) {
            return failure(probe);
        }
        if (sums.isSum(*row.source, probe->point)) {
            cells->skippedLines.push_back(line);
            continue;
        }
        if (probe->normal.norm() == 0.0) {
            return failure(translatable("core", "the normal has no direction"), line);
        }
        table.rows.push_back({{probe->point, probe->normal.normalized()},
                              std::string(row.value.text),
                              line,
                              unitOfValue(row.value)});
    }
    if (!cells->skippedLines.empty()) {
        table.notes.push_back(translatable("core", "Lines that are not points were passed over: %1.")
                                  .arg(listOfLines(cells->skippedLines)));
    }
    return table;
}

Result<std::vector<ProbeRow>> readProbeRows(std::string_view text, std::string_view valueColumn)
{
    return readProbeTable(text, valueColumn).map([](ProbeTable table) { return std::move(table.rows); });
}

Result<std::vector<Probe>> readProbes(std::string_view text)
{
    return readProbeTable(text, {}).map([](const ProbeTable& table) { return table.probes(); });
}

} // namespace luxbench
