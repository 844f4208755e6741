#include "core/base/table.h"

#include "core/base/counting.h"
#include "core/base/fixed_units.h"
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

/// The next row, split one way, and the reader that has passed it.
struct Split {
    CsvRow row;
    CsvReader after;
};

/// `part` is what counts of the reader's next line.
Result<Split> splitRow(CsvReader reader, char separator, std::string_view part)
{
    Result<CsvRow> row;
    if (part.size() == reader.lineText().size()) {
        row = reader.nextRow(separator);
    } else {
        row = CsvReader(part, reader.line()).nextRow(separator);
        reader.skipLine();
    }
    return std::move(row).map([&reader](CsvRow cells) { return Split{std::move(cells), reader}; });
}

std::string_view withoutBrackets(std::string_view cell)
{
    return cell.size() > 2 && (cell.starts_with('(') || cell.starts_with('['))
               ? cell.substr(1, cell.size() - 2)
               : cell;
}

TableHeader headerOfRow(const CsvRow& row, char separator, const TableKind& kind)
{
    Cells cells;
    for (const std::string& cell : row.cells) {
        if (separator == ' ' && !cells.empty() && withoutBrackets(cell) != cell) {
            cells.back() += " " + cell; // The space before a unit splits nothing.
        } else {
            cells.push_back(cell);
        }
    }
    TableHeader header{.line = row.line, .separator = separator};
    for (const std::string& cell : cells) {
        header.headings.push_back(headingOf(cell, kind.knowsName));
        header.knownCount += kind.knowsName(header.headings.back().name) ? 1 : 0;
    }
    return header;
}

struct FoundHeader {
    TableHeader header;
    CsvReader after;
};

/// The reader's next row, if it is a header under any separator.
std::optional<FoundHeader> headerAt(const CsvReader& reader, const TableKind& kind)
{
    std::string_view line = reader.lineText();
    // Programs write a list's header as a comment. Any other word in it makes it a remark.
    const bool isComment = kind.mayBeList && trimmed(withoutComment(line)).empty();
    if (isComment && line.find_first_of(",;\t|") != 1) {
        line.remove_prefix(std::min(line.find_first_not_of("# "), line.size()));
    }
    std::optional<FoundHeader> best;
    for (const char separator :
         std::string(csvSeparators.begin(), csvSeparators.end()) + (kind.mayBeList ? " " : "")) {
        const Result<Split> split = splitRow(reader, separator, line);
        if (!split) {
            continue;
        }
        TableHeader header = headerOfRow(split->row, separator, kind);
        const bool isRemark =
            isComment && separator == ' ' && header.knownCount < std::ssize(header.headings);
        if (!isRemark && !kind.numberColumnsOf(header.headings).empty() &&
            (!best || header.knownCount > best->header.knownCount)) {
            best = {std::move(header), split->after};
        }
    }
    return best;
}

class TableReader {
public:
    TableReader(std::string_view text, const TableKind& kind) : reader_(text), kind_(kind) {}

    Result<Table> readAll() &&
    {
        while (!reader_.isAtEnd()) {
            const int line = reader_.line();
            if (const Result<void> taken = takeRow(); !taken) {
                return failure(taken);
            }
            if (rowCount_ >= kind_.maxRows) {
                return failure(tooManyRows().cause, line);
            }
        }
        std::erase_if(table_.parts, [](const TablePart& part) { return part.rows.empty(); });
        table_.lastLine = std::max(reader_.line() - 1, 1);
        return std::move(table_);
    }

private:
    [[nodiscard]] TableHeader& header() { return table_.parts.back().header; }
    [[nodiscard]] bool hasHeader() const { return table_.parts.back().header.line > 0; }

    Result<void> takeRow()
    {
        const std::string_view line = reader_.lineText();
        const std::string_view kept = kind_.mayBeList ? withoutComment(line) : line;
        const bool isBlank = trimmed(kept).empty();
        // A # may be part of a name, and lists that were joined may differ in their separators.
        if (!isBlank && ((hasHeader() && (takeEntry(split(header().separator, kept)) ||
                                          takeEntry(split(header().separator, line)))) ||
                         (kind_.mayBeList && takeEntry(splitAsList(kept))))) {
            return {};
        }
        if (std::optional<FoundHeader> found = line.empty() ? std::nullopt : headerAt(reader_, kind_)) {
            takeHeader(std::move(*found));
            return {};
        }
        if (isBlank || (!hasHeader() && !kind_.mayBeList)) {
            reader_.skipLine();
            return {};
        }
        return takeOddRow(hasHeader() ? split(header().separator, kept) : splitAsList(kept));
    }

    [[nodiscard]] Result<Split> split(char separator, std::string_view part) const
    {
        Result<Split> found = splitRow(reader_, separator, part);
        while (found && !found->row.cells.empty() && found->row.cells.back().empty()) {
            found->row.cells.pop_back();
        }
        return found;
    }

    [[nodiscard]] Result<Split> splitAsList(std::string_view part) const
    {
        const char separator = likelySeparatorOf(part);
        Result<Split> found = split(separator, part);
        if (found && separator == '\t') {
            Cells& cells = found->row.cells;
            cells.erase(cells.begin(), std::ranges::find_if_not(cells, &std::string::empty)); // An indent.
        }
        return found;
    }

    /// False unless the row has its numbers.
    bool takeEntry(Result<Split> found)
    {
        const auto hasNumber = [&found](std::size_t column) {
            return column < found->row.cells.size() && looksLikeQuantity(found->row.cells[column]);
        };
        if (!found || filledCount(found->row) < 2 || !std::ranges::all_of(numberColumns_, hasNumber)) {
            return false;
        }
        keep(std::move(*found));
        return true;
    }

    void keep(Split found)
    {
        table_.parts.back().rows.push_back(std::move(found.row));
        reader_ = found.after;
        ++rowCount_;
    }

    void takeHeader(FoundHeader found)
    {
        if (rowCount_ == 0) {
            table_.skippedLines.clear(); // They were its titles.
        }
        // A header that is repeated on each page has its units only on the first.
        const bool isRepeat =
            hasHeader() && found.header.separator == header().separator &&
            std::ranges::equal(found.header.headings, header().headings, {}, &Heading::text, &Heading::text);
        if (!isRepeat) {
            numberColumns_ = kind_.numberColumnsOf(found.header.headings);
            table_.parts.push_back({std::move(found.header), {}});
        }
        reader_ = found.after;
    }

    Result<void> takeOddRow(Result<Split> found)
    {
        const bool mayBeTitle = rowCount_ == 0 && !hasHeader();
        if (mayBeTitle && (!found || std::ranges::count_if(found->row.cells, looksLikeQuantity) < 2)) {
            table_.skippedLines.push_back(reader_.line());
            reader_.skipLine();
            return {};
        }
        if (!found) {
            return failure(found);
        }
        const CsvRow& row = found->row;
        const bool isSilent = isRuledLine(row) || takeUnits(row);
        if (!isSilent && !isNote(row) && !isSumWithGaps(row)) {
            keep(std::move(*found));
            return {};
        }
        if (!isSilent) {
            table_.skippedLines.push_back(row.line);
        }
        reader_ = found->after;
        return {};
    }

    /// Some sheets have their units in a second row of the header.
    bool takeUnits(const CsvRow& row)
    {
        const auto isUnit = [](const std::string& cell) {
            return isBlankCell(cell) || findFixedUnit(withoutBrackets(cell)) != nullptr;
        };
        if (row.cells.size() > header().headings.size() || !std::ranges::all_of(row.cells, isUnit)) {
            return false;
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string unit = lowerCase(withoutBrackets(row.cells[column]));
            if (!isBlankCell(unit) && !table_.parts.back().rows.empty() &&
                unit != header().headings[column].unit) {
                return false;
            }
            header().headings[column].unit = isBlankCell(unit) ? header().headings[column].unit : unit;
        }
        return true;
    }

    /// A remark, a heading between groups, or a footer.
    [[nodiscard]] bool isNote(const CsvRow& row)
    {
        if (trimmed(withoutComment(reader_.lineText())).empty()) {
            return true;
        }
        const auto isNumbers = [](const std::string& cell) {
            return looksLikeQuantity(cell) ||
                   (!cell.empty() && cell.find_first_not_of("+-.,;0123456789 \t") == std::string::npos);
        };
        if (std::ranges::any_of(row.cells, isNumbers)) {
            return filledCount(row) == 1 && !kind_.mayBeList; // A sum with no label.
        }
        const bool isShort = filledCount(row) == 2 && row.cells.size() < header().headings.size();
        return filledCount(row) == 1 || isShort || !hasHeader() || header().separator == ' ';
    }

    [[nodiscard]] bool isSumWithGaps(const CsvRow& row) const
    {
        return isLabelledAsSum(row) &&
               (!hasHeader() || std::ranges::any_of(numberColumns_, [&row](std::size_t column) {
                   return column >= row.cells.size() || isBlankCell(row.cells[column]) ||
                          isLabelledAsSum({0, {row.cells[column]}});
               }));
    }

    static std::ptrdiff_t filledCount(const CsvRow& row)
    {
        return std::ssize(row.cells) - std::ranges::count_if(row.cells, &std::string::empty);
    }

    CsvReader reader_;
    const TableKind& kind_;
    Table table_{.parts = {TablePart()}};
    std::vector<std::size_t> numberColumns_{0, 1, 2};
    std::size_t rowCount_ = 0;
};

} // namespace

TableHeader findTableHeader(std::string_view text, const TableKind& kind)
{
    constexpr std::size_t mostBytesSearched = 8192;
    TableHeader best;
    for (CsvReader reader(text.substr(0, mostBytesSearched)); !reader.isAtEnd(); reader.skipLine()) {
        if (std::optional<FoundHeader> found = headerAt(reader, kind);
            found && found->header.knownCount > best.knownCount) {
            best = std::move(found->header);
        }
    }
    return best;
}

Result<Table> readTable(std::string_view text, const TableKind& kind)
{
    return TableReader(text, kind).readAll();
}

Message listOfLines(std::vector<int> lines)
{
    std::ranges::sort(lines);
    std::vector<std::string> numbers(lines.size());
    std::ranges::transform(lines, numbers.begin(), [](int line) { return std::to_string(line); });
    return shortList(numbers);
}

} // namespace luxbench
