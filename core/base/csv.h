#pragma once

#include "core/base/limits.h"

#include <array>
#include <string>
#include <string_view>
#include <vector>

// Tables as spreadsheets save and open them.
namespace luxbench {

struct CsvRow {
    int line = 0; ///< Where it starts, from 1.
    std::vector<std::string> cells;
};

/// What spreadsheets put between cells, the commonest first.
inline constexpr std::array csvSeparators{',', ';', '\t', '|'};

/// Splits a text into cells, a row at a time. A copy reads on by itself, so a row can be tried several ways.
class CsvReader {
public:
    explicit CsvReader(std::string_view text, int firstLine = 1) : rest_(text), line_(firstLine) {}

    [[nodiscard]] bool isAtEnd() const { return rest_.empty(); }
    /// The line that the next row starts on, and its text.
    [[nodiscard]] int line() const { return line_; }
    [[nodiscard]] std::string_view lineText() const;
    void skipLine();

    /// Cells lose the space around them, their quotes and csvText's apostrophe. A space for a separator
    /// stands for any run of spaces and tabs.
    Result<CsvRow> nextRow(char separator);

private:
    bool take(char character);
    std::string_view takeUntil(std::string_view stops);
    Result<std::string> nextCell(char separator);

    std::string_view rest_;
    int line_;
};

/// The rows that hold anything.
Result<std::vector<CsvRow>> readCsv(std::string_view text, char separator);

/// Whether the row only draws a line, as under the header of a table in plain text.
bool isRuledLine(const CsvRow& row);
/// Whether its first filled cell is "Total", "Sum", "Average" or the like.
bool isLabelledAsSum(const CsvRow& row);

/// A cell that a spreadsheet shows as text: one that it would run as a formula gets a leading apostrophe.
std::string csvText(std::string_view text);
std::string csvNumber(double number, int digits = 9);
/// Joins cells made by csvText and csvNumber, and ends the row.
std::string csvLine(const std::vector<std::string>& cells);

/// Start a file with this, or Excel reads its UTF-8 as the system's code page.
inline constexpr std::string_view csvByteOrderMark = "\xEF\xBB\xBF";

} // namespace luxbench
