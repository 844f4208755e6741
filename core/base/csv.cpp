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

class CsvReader {
public:
    CsvReader(std::string_view text, char separator) : rest_(text), separator_(separator) {}

    Result<std::vector<CsvRow>> rows()
    {
        std::vector<CsvRow> all;
        while (!rest_.empty()) {
            CsvRow row{.line = line_, .cells = {}};
            do {
                Result<std::string> text = cell();
                if (!text) {
                    return failure(text);
                }
                const bool isGuarded = text->starts_with('\'') && looksLikeFormula(*text);
                row.cells.push_back(text->substr(isGuarded ? 1 : 0));
            } while (take(separator_));
            take('\r');
            take('\n');
            ++line_;
            if (!std::ranges::all_of(row.cells, &std::string::empty)) {
                all.push_back(std::move(row));
            }
            if (all.size() > mostTableRows) {
                return failure(tooManyRows().cause, all.back().line);
            }
        }
        return all;
    }

private:
    bool take(char character)
    {
        const bool isNext = rest_.starts_with(character);
        rest_.remove_prefix(isNext ? 1 : 0);
        return isNext;
    }

    std::string_view takeUntil(std::string_view stops)
    {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    Result<std::string> cell()
    {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(' '), rest_.size()));
        const std::string ends{separator_, '\r', '\n'};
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

    std::string_view rest_;
    char separator_;
    int line_ = 1;
};

} // namespace

Result<std::vector<CsvRow>> readCsv(std::string_view text, char separator)
{
    if (countOf(text, separator) > mostCsvCells) {
        return tl::unexpected(tooManyCells());
    }
    return CsvReader(text, separator).rows();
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
