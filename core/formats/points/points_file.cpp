#include "core/formats/points/points_file.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>
#include <optional>

namespace luxbench {
namespace {

using Cells = std::vector<std::string_view>;

Cells cellsOf(std::string_view line)
{
    // A comma splits only where nothing else does; elsewhere it is a decimal comma.
    Cells cells = words(line);
    const bool isSpaced = cells.size() >= 3 && line.find(", ") == std::string_view::npos &&
                          line.find(" ,") == std::string_view::npos;
    if (line.find(';') != std::string_view::npos) {
        cells = split(line, ';');
    } else if (line.find(',') != std::string_view::npos && !isSpaced) {
        cells = split(line, ',');
    } else if (line.find('\t') != std::string_view::npos && split(line, '\t').size() >= 3 &&
               line.find("\t\t") == std::string_view::npos) {
        cells = split(trimmed(line), '\t');
    }
    for (std::string_view& cell : cells) {
        cell = trimmed(cell);
        if (cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"')) {
            cell = cell.substr(1, cell.size() - 2);
        }
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

std::optional<std::size_t> columnNamed(const Cells& header, std::string_view name)
{
    const auto found = std::ranges::find_if(
        header, [name](std::string_view cell) { return equalsIgnoringCase(cell, name); });
    return found != header.end() ? std::optional(static_cast<std::size_t>(found - header.begin()))
                                 : std::nullopt;
}

/// Where x, y, z and perhaps nx, ny, nz are; empty if this row is no header.
std::vector<std::size_t> columnsIn(const Cells& header)
{
    std::vector<std::size_t> columns;
    for (const std::string_view name : {"x", "y", "z", "nx", "ny", "nz"}) {
        const std::optional<std::size_t> column = columnNamed(header, name);
        if (!column) {
            break;
        }
        columns.push_back(*column);
    }
    return columns.size() >= 3 ? columns : std::vector<std::size_t>();
}

/// A spreadsheet's #VALUE! or #N/A is a bad cell, not a comment.
std::string_view withoutComment(std::string_view line)
{
    const std::size_t hash = line.find('#');
    const std::string_view rest = line.substr(std::min(hash, line.size()));
    const std::size_t wordEnd = rest.find_first_not_of("#/0ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const bool isErrorCell =
        rest.starts_with("#N/A") || (wordEnd < rest.size() && (rest[wordEnd] == '!' || rest[wordEnd] == '?'));
    return line.starts_with("```") ? std::string_view() : isErrorCell ? line : line.substr(0, hash);
}

std::string namesOfColumns(std::string_view valueName)
{
    return std::string("x y z nx ny nz").append(valueName.empty() ? "" : " ").append(valueName);
}

/// Both are empty without a header.
struct Layout {
    std::vector<std::size_t> columns;
    std::optional<std::size_t> valueColumn;
};

Result<Layout> layoutFrom(const Cells& header, std::string_view valueName)
{
    Layout layout{columnsIn(header), valueName.empty() ? std::nullopt : columnNamed(header, valueName)};
    const bool namesNormal =
        columnNamed(header, "nx") || columnNamed(header, "ny") || columnNamed(header, "nz");
    if (namesNormal && layout.columns.size() < 6) {
        return failure(translatable("core", "the header needs all of nx, ny and nz, or none"));
    }
    if (!valueName.empty() && !layout.valueColumn) {
        // Under another name it is still plain which it is, if there is just one more column.
        if (header.size() != layout.columns.size() + 1 ||
            std::ranges::max(layout.columns) + 1 == header.size()) {
            return failure(translatable("core", "the header has no column called %1").arg(valueName));
        }
        layout.valueColumn = header.size() - 1;
    }
    return layout;
}

Result<Probe> probeFrom(const Cells& cells, const std::vector<std::size_t>& columns)
{
    std::array<double, 6> numbers{0.0, 0.0, 0.0, 0.0, 0.0, 1.0};
    for (std::size_t index = 0; index < (columns.empty() ? cells.size() : columns.size()); ++index) {
        const Result<double> number = parseTypedNumber(cells[columns.empty() ? index : columns[index]]);
        if (!number) {
            return failure(number);
        }
        numbers.at(index) = *number;
    }
    const Vec3 normal(numbers[3], numbers[4], numbers[5]);
    if (normal.norm() == 0.0) {
        return failure(translatable("core", "the normal has no direction"));
    }
    return Probe{{numbers[0], numbers[1], numbers[2]}, normal.normalized()};
}

Result<ProbeRow> rowFrom(Cells cells, const Layout& layout, std::string_view valueName)
{
    const std::size_t extra = valueName.empty() ? 0 : 1;
    const bool fits = layout.columns.empty() ? cells.size() == 3 + extra || cells.size() == 6 + extra
                                             : cells.size() > std::max(std::ranges::max(layout.columns),
                                                                       layout.valueColumn.value_or(0));
    if (!fits) {
        return failure(translatable("core", "expected %1, but the row has %2 values")
                           .arg(namesOfColumns(valueName))
                           .arg(cells.size()));
    }
    const std::string value(valueName.empty() ? "" : cells[layout.valueColumn.value_or(cells.size() - 1)]);
    cells.resize(cells.size() - (layout.columns.empty() ? extra : 0));
    return probeFrom(cells, layout.columns).map([&value](const Probe& probe) {
        return ProbeRow{probe, value};
    });
}

/// In a file with decimal commas, 1.167 may be a spreadsheet's 1167.
class ThousandsPointWatch {
public:
    void see(const Cells& cells, int line)
    {
        for (const std::string_view cell : cells) {
            const bool hasComma = cell.find(',') != std::string_view::npos;
            hasDecimalComma_ = hasDecimalComma_ || (hasComma && parseTypedNumber(cell));
            if (!doubt_ && !hasComma && cell.size() > 4 && cell[cell.size() - 4] == '.' &&
                parseNumber(cell) && !parseTypedNumber(replaced(std::string(cell), ".", ","))) {
                doubt_ = failure(translatable("core", "\"%1\" could mean %2 or %3: write one of those")
                                     .arg(cell)
                                     .arg(replaced(std::string(cell), ".", ""))
                                     .arg(replaced(std::string(cell), ".", ",") + "0"),
                                 line)
                             .value();
            }
        }
    }

    [[nodiscard]] std::optional<Error> problem() const { return hasDecimalComma_ ? doubt_ : std::nullopt; }

private:
    bool hasDecimalComma_ = false;
    std::optional<Error> doubt_;
};

} // namespace

Result<std::vector<ProbeRow>> readProbeRows(std::string_view text, std::string_view valueColumn)
{
    std::vector<ProbeRow> rows;
    Layout layout;
    ThousandsPointWatch points;
    int number = 0;
    for (const std::string_view line : lines(text)) {
        ++number;
        const Cells cells = cellsOf(withoutComment(line));
        if (cells.empty()) {
            continue;
        }
        points.see(cells, number);
        if (const std::optional<Error> problem = points.problem()) {
            return tl::unexpected(*problem);
        }
        if (!columnsIn(cells).empty()) {
            Result<Layout> named = layoutFrom(cells, valueColumn);
            if (!named) {
                return failure(named.error().cause, number);
            }
            layout = std::move(*named);
            continue;
        }
        const auto numberCount = std::ranges::count_if(cells, [](std::string_view cell) {
            return cell.find_first_not_of("+-.,0123456789eE") == std::string_view::npos && !cell.empty();
        });
        if (rows.empty() && layout.columns.empty() && numberCount < 2) {
            continue; // A title.
        }
        Result<ProbeRow> row = rowFrom(cells, layout, valueColumn);
        if (!row) {
            return failure(row.error().cause, number);
        }
        row->line = number;
        rows.push_back(std::move(*row));
    }
    if (rows.empty()) {
        return failure(translatable("core", "it has no rows of %1").arg(namesOfColumns(valueColumn)),
                       std::max(number, 1));
    }
    return rows;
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
