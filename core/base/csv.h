#pragma once

#include "core/base/limits.h"

#include <string_view>

// Tables as spreadsheets save and open them.
namespace luxbench {

struct CsvRow {
    int line = 0; ///< Where it starts, from 1.
    std::vector<std::string> cells;
};

/// The rows that hold anything. Cells lose the space around them, their quotes and csvText's apostrophe.
Result<std::vector<CsvRow>> readCsv(std::string_view text, char separator);

/// A cell that a spreadsheet shows as text: one that it would run as a formula gets a leading apostrophe.
std::string csvText(std::string_view text);
std::string csvNumber(double number, int digits = 9);
/// Joins cells made by csvText and csvNumber, and ends the row.
std::string csvLine(const std::vector<std::string>& cells);

/// Start a file with this, or Excel reads its UTF-8 as the system's code page.
inline constexpr std::string_view csvByteOrderMark = "\xEF\xBB\xBF";

} // namespace luxbench
