#include "core/base/text.h"
#include "core/formats/csv/fixture_columns.h"
#include "core/formats/csv/fixture_lamps.h"
#include "core/formats/csv/fixture_table.h"

#include <algorithm>

namespace luxbench {
namespace {

/// A designer's words become Unreal's, and are not written back.
bool isColumnLost(const FixtureColumn& column, std::size_t at, const std::vector<CsvRow>& rows)
{
    using Role = FixtureColumn::Role;
    const bool isWrittenBack = column.property != nullptr || column.holdsText();
    return std::ranges::any_of(rows, [&](const CsvRow& row) {
        return at < row.cells.size() && !row.cells[at].empty() &&
               (!isWrittenBack || (column.role == Role::Type && isLampWord(row.cells[at])));
    });
}

} // namespace

Messages lostFromFixtureTable(std::string_view text)
{
    Table table = readTable(text, fixtureTableKind()).value_or(Table());
    std::vector<std::string> headings;
    for (const TablePart& part : table.parts) {
        const std::vector<FixtureColumn> columns =
            fixtureColumnsOf(part.header).value_or(std::vector<FixtureColumn>());
        const auto intensityCount = std::ranges::count_if(
            columns, [](const FixtureColumn& column) { return column.holds(PropertyId::Intensity); });
        for (std::size_t at = 0; at < columns.size(); ++at) {
            if (isColumnLost(columns[at], at, part.rows) ||
                (intensityCount > 1 && columns[at].holds(PropertyId::Intensity))) {
                headings.push_back(columns[at].heading.empty() ? std::to_string(at + 1)
                                                               : excerpt(columns[at].heading));
            }
        }
        for (const CsvRow& row : part.rows) {
            if (isSumOfLights(row, columns)) {
                table.skippedLines.push_back(row.line);
            }
        }
    }
    const int headerLine = table.parts.empty() ? 0 : table.parts.front().header.line;
    for (CsvReader reader(text); reader.line() < headerLine; reader.skipLine()) {
        if (reader.lineText().find_first_not_of(",;| \t") != std::string_view::npos) {
            table.skippedLines.push_back(reader.line());
        }
    }
    Messages losses;
    if (!headings.empty()) {
        losses.push_back(
            translatable("core", "The new file lacks what these columns said: %1.").arg(shortList(headings)));
    }
    if (!table.skippedLines.empty()) {
        losses.push_back(
            translatable("core", "The new file lacks the titles, notes and totals on these lines: %1.")
                .arg(listOfLines(table.skippedLines)));
    }
    return losses;
}

} // namespace luxbench
