#include "core/formats/points/points_file.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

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

/// Where x, y, z and perhaps nx, ny, nz are; empty if this row is no header.
std::vector<std::size_t> columnsIn(const Cells& header)
{
    std::vector<std::size_t> columns;
    for (const std::string_view name : {"x", "y", "z", "nx", "ny", "nz"}) {
        const auto found = std::ranges::find_if(
            header, [name](std::string_view cell) { return equalsIgnoringCase(cell, name); });
        if (found == header.end()) {
            break;
        }
        columns.push_back(static_cast<std::size_t>(found - header.begin()));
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

Result<Probe> probeFrom(const Cells& cells, const std::vector<std::size_t>& columns)
{
    const bool fits =
        columns.empty() ? cells.size() == 3 || cells.size() == 6 : cells.size() > std::ranges::max(columns);
    if (!fits) {
        return failure(
            translatable("core", "expected x y z nx ny nz, but the row has %1 values").arg(cells.size()));
    }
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

} // namespace

Result<std::vector<Probe>> readProbes(std::string_view text)
{
    std::vector<Probe> probes;
    std::vector<std::size_t> columns;
    int number = 0;
    for (const std::string_view line : lines(text)) {
        ++number;
        const Cells cells = cellsOf(withoutComment(line));
        if (cells.empty()) {
            continue;
        }
        if (std::vector<std::size_t> named = columnsIn(cells); !named.empty()) {
            const bool namesNormal = std::ranges::any_of(cells, [](std::string_view cell) {
                return equalsIgnoringCase(cell, "nx") || equalsIgnoringCase(cell, "ny") ||
                       equalsIgnoringCase(cell, "nz");
            });
            if (namesNormal && named.size() < 6) {
                return failure(translatable("core", "the header needs all of nx, ny and nz, or none"),
                               number);
            }
            columns = std::move(named);
            continue;
        }
        const auto numberCount = std::ranges::count_if(cells, [](std::string_view cell) {
            return cell.find_first_not_of("+-.,0123456789eE") == std::string_view::npos && !cell.empty();
        });
        if (probes.empty() && columns.empty() && numberCount < 2) {
            continue; // A title.
        }
        const Result<Probe> probe = probeFrom(cells, columns);
        if (!probe) {
            return failure(probe.error().cause, number);
        }
        probes.push_back(*probe);
    }
    if (probes.empty()) {
        return failure(translatable("core", "it has no rows of x y z nx ny nz"), std::max(number, 1));
    }
    return probes;
}

} // namespace luxbench
