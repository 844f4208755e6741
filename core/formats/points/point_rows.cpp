#include "core/formats/points/point_rows.h"

#include "core/base/counting.h"
#include "core/base/csv.h"
#include "core/base/text.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace luxbench {
namespace {

using Cells = std::vector<std::string>;

/// For a line that no header speaks for.
char likelySeparatorOf(std::string_view line)
{
    const auto has = [line](std::string_view part) { return line.find(part) != std::string_view::npos; };
    if (has(";")) {
        return ';';
    }
    // A comma splits only where nothing else does; elsewhere it is a decimal comma.
    if (has(",") && (has(", ") || has(" ,") || words(line).size() < 3)) {
        return ',';
    }
    return countOf(line, '\t') >= 2 && !has("\t\t") ? '\t' : ' ';
}

bool looksLikeNumber(std::string_view cell)
{
    return !cell.empty() && cell.find_first_not_of("+-.,0123456789eE") == std::string_view::npos;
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

/// All are empty without a header.
struct Layout {
    std::vector<std::size_t> columns;
    std::optional<std::size_t> valueColumn;
    std::optional<char> separator;
};

Result<Layout> layoutFrom(const Cells& header, std::string_view valueName)
{
    Layout layout{columnsIn(header), valueName.empty() ? std::nullopt : columnNamed(header, valueName),
                  std::nullopt};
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

/// The next row, split one way, and the reader that has passed it.
struct Split {
    CsvRow row;
    CsvReader after;
};

Result<Split> splitRow(CsvReader reader, char separator, bool dropsComment = true)
{
    const std::string_view line = reader.lineText();
    const std::string_view kept = dropsComment ? withoutComment(line) : line;
    Result<CsvRow> row;
    if (kept.size() == line.size()) {
        row = reader.nextRow(separator);
    } else {
        row = CsvReader(kept, reader.line()).nextRow(separator);
        reader.skipLine();
    }
    if (!row) {
        return failure(row);
    }
    while (!row->cells.empty() && row->cells.back().empty()) {
        row->cells.pop_back();
    }
    return Split{std::move(*row), reader};
}

class PointRowFinder {
public:
    PointRowFinder(std::string_view text, std::string_view valueName) : reader_(text), valueName_(valueName)
    {
    }

    Result<std::vector<PointCells>> findAll() &&
    {
        while (!reader_.isAtEnd()) {
            if (trimmed(withoutComment(reader_.lineText())).empty()) {
                reader_.skipLine();
            } else if (const Result<void> taken = takeRow(); !taken) {
                return failure(taken);
            }
        }
        if (rows_.empty()) {
            return failure(translatable("core", "it has no rows of %1").arg(namesOfColumns(valueName_)),
                           std::max(reader_.line() - 1, 1));
        }
        return std::move(rows_);
    }

private:
    Result<void> takeRow()
    {
        // A # may be part of a name, and files that were joined may differ in their separators.
        if (layout_.separator && (takePoint(splitRow(reader_, *layout_.separator)) ||
                                  takePoint(splitRow(reader_, *layout_.separator, false)))) {
            return {};
        }
        const char likely = likelySeparatorOf(withoutComment(reader_.lineText()));
        if (takePoint(withoutIndent(splitRow(reader_, likely), likely))) {
            return {};
        }
        for (const char separator : likely + std::string(csvSeparators.begin(), csvSeparators.end()) + ' ') {
            if (const Result<Split> split = splitRow(reader_, separator);
                split && !columnsIn(split->row.cells).empty()) {
                return takeHeader(*split, separator);
            }
        }
        return takeOddRow(layout_.separator ? splitRow(reader_, *layout_.separator)
                                            : withoutIndent(splitRow(reader_, likely), likely));
    }

    static Result<Split> withoutIndent(Result<Split> split, char separator)
    {
        if (split && separator == '\t') {
            Cells& cells = split->row.cells;
            cells.erase(cells.begin(), std::ranges::find_if_not(cells, &std::string::empty));
        }
        return split;
    }

    /// False unless the row has a number for each coordinate.
    bool takePoint(const Result<Split>& split)
    {
        std::optional<PointCells> point = split ? pointIn(split->row) : std::nullopt;
        if (!point || !std::ranges::all_of(point->coordinates, looksLikeNumber) || isRuledLine(split->row)) {
            return false;
        }
        rows_.push_back(std::move(*point));
        reader_ = split->after;
        return true;
    }

    Result<void> takeHeader(const Split& split, char separator)
    {
        Result<Layout> named = layoutFrom(split.row.cells, valueName_);
        if (!named) {
            return failure(named.error().cause, split.row.line);
        }
        layout_ = std::move(*named);
        layout_.separator = separator;
        reader_ = split.after;
        return {};
    }

    /// A title, a ruled line or a sum is passed over. Numbers in another spelling are left to whoever reads
    /// them.
    Result<void> takeOddRow(const Result<Split>& split)
    {
        const bool mayBeTitle = rows_.empty() && layout_.columns.empty();
        if (mayBeTitle && (!split || std::ranges::count_if(split->row.cells, looksLikeNumber) < 2)) {
            reader_.skipLine();
            return {};
        }
        if (!split) {
            return failure(split);
        }
        reader_ = split->after;
        if (isRuledLine(split->row) || isLabelledAsSum(split->row)) {
            return {};
        }
        std::optional<PointCells> point = pointIn(split->row);
        if (!point) {
            return failure(translatable("core", "expected %1, but the row has %2 values")
                               .arg(namesOfColumns(valueName_))
                               .arg(split->row.cells.size()),
                           split->row.line);
        }
        rows_.push_back(std::move(*point));
        return {};
    }

    /// Empty if the row has too few cells or, with no header, too many.
    [[nodiscard]] std::optional<PointCells> pointIn(const CsvRow& row) const
    {
        const Cells& cells = row.cells;
        const std::size_t valueCount = valueName_.empty() ? 0 : 1;
        const bool fits =
            layout_.columns.empty()
                ? cells.size() == 3 + valueCount || cells.size() == 6 + valueCount
                : cells.size() > std::max(std::ranges::max(layout_.columns), layout_.valueColumn.value_or(0));
        if (!fits) {
            return std::nullopt;
        }
        PointCells point{.value =
                             valueName_.empty() ? "" : cells[layout_.valueColumn.value_or(cells.size() - 1)],
                         .line = row.line,
                         .isLabelledAsSum = isLabelledAsSum(row)};
        const std::size_t count =
            layout_.columns.empty() ? cells.size() - valueCount : layout_.columns.size();
        for (std::size_t index = 0; index < count; ++index) {
            point.coordinates.push_back(cells[layout_.columns.empty() ? index : layout_.columns[index]]);
        }
        return point;
    }

    CsvReader reader_;
    std::string_view valueName_;
    Layout layout_;
    std::vector<PointCells> rows_;
};

} // namespace

Result<std::vector<PointCells>> findPointRows(std::string_view text, std::string_view valueName)
{
    return PointRowFinder(text, valueName).findAll();
}

} // namespace luxbench
