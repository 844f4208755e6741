#include "core/base/csv.h"

#include "core/base/counting.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

/// Apostrophes and spaces are looked past, so that text which already starts with them reads back whole.
bool looksLikeFormula(std::string_view text)
{
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos &&
           std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
}

} // namespace

std::string_view CsvReader::lineText() const
{
    std::string_view ahead = rest_;
    return takeLine(ahead);
}

void CsvReader::skipLine()
{
    takeLine(rest_);
    ++line_;
}

Result<CsvRow> CsvReader::nextRow(char separator)
{
    CsvRow row{.line = line_, .cells = {}};
    do {
        const Result<std::string> text = nextCell(separator);
        if (!text) {
            return failure(text);
        }
        if (row.cells.size() > mostCsvCells) {
            return failure(tooManyCells().cause, row.line);
        }
        const bool isGuarded = text->starts_with('\'') && looksLikeFormula(*text);
        row.cells.push_back(text->substr(isGuarded ? 1 : 0));
    } while (take(separator) || (separator == ' ' && take('\t')));
    skipLine();
    return row;
}

bool CsvReader::take(char character)
{
    const bool isNext = rest_.starts_with(character);
    rest_.remove_prefix(isNext ? 1 : 0);
    return isNext;
}

std::string_view CsvReader::takeUntil(std::string_view stops)
{
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return taken;
}

Result<std::string> CsvReader::nextCell(char separator)
{
    const bool isSpaced = separator == ' ';
    rest_.remove_prefix(std::min(rest_.find_first_not_of(isSpaced ? " \t" : " "), rest_.size()));
    const std::string ends{separator, isSpaced ? '\t' : separator, '\r', '\n'};
    if (!take('"')) {
        return std::string(trimmed(replaced(std::string(takeUntil(ends)), "\u00A0", " ")));
    }
    std::string text;
    while (true) {
        text += takeUntil("\"");
        if (!take('"')) {
            return failure(translatable("core", "a quotation mark opens here and never closes"), line_);
        }
        if (!take('"')) {
            break;
        }
        text += '"';
    }
    line_ += lastLineOf(text + ".") - 1;
    return text.append(trimmed(takeUntil(ends)));
}

Result<std::vector<CsvRow>> readCsv(std::string_view text, char separator)
{
    if (countOf(text, separator) > mostCsvCells) {
        return tl::unexpected(tooManyCells());
    }
    std::vector<CsvRow> rows;
    for (CsvReader reader(text); !reader.isAtEnd();) {
        Result<CsvRow> row = reader.nextRow(separator);
        if (!row) {
            return failure(row);
        }
        if (!std::ranges::all_of(row->cells, &std::string::empty)) {
            rows.push_back(std::move(*row));
        }
        if (rows.size() > mostTableRows) {
            return failure(tooManyRows().cause, rows.back().line);
        }
    }
    return rows;
}

bool isRuledLine(const CsvRow& row)
{
    return std::ranges::all_of(row.cells, [](const std::string& cell) {
        return cell.find_first_not_of("-=:| ") == std::string::npos;
    });
}

bool isLabelledAsSum(const CsvRow& row)
{
    const auto first = std::ranges::find_if_not(row.cells, &std::string::empty);
    std::string label = first != row.cells.end() ? lowerCase(first->substr(0, first->find('('))) : "";
    std::erase_if(label, [](unsigned char byte) { return byte < 0x80 && (byte < 'a' || byte > 'z'); });
    static const std::vector<std::string_view> labels =
        words("total totals subtotal grandtotal sum average mean summe gesamt 合計 合计 总计 Итого");
    return std::ranges::find(labels, label) != labels.end();
}

std::string csvText(std::string_view text)
{
    const std::string cell = (looksLikeFormula(text) ? "'" : "") + std::string(text);
    const bool needsQuotes = cell.find_first_of("\",;\t\r\n") != std::string::npos || trimmed(cell) != cell;
    return needsQuotes ? '"' + replaced(cell, "\"", "\"\"") + '"' : cell;
}

std::string csvNumber(double number, int digits)
{
    return formatPlain(number, digits);
}

std::string csvLine(const std::vector<std::string>& cells)
{
    return fmt::format("{}\r\n", fmt::join(cells, ","));
}

} // namespace luxbench
