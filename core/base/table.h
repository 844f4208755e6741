#pragma once

#include "core/base/csv.h"
#include "core/base/table_cells.h"

#include <limits>

// Finds the header and the entries of a table, among its titles, notes, ruled lines and sums. Fixtures,
// points and targets are all read through this.
namespace luxbench {

struct TableHeader {
    int line = 0; ///< 0 for rows that have no header.
    char separator = ',';
    std::vector<Heading> headings;
    std::ptrdiff_t knownCount = 0;
};

struct TableKind {
    KnowsName knowsName = nullptr;
    /// The columns in which an entry has numbers. Empty if these headings make no header.
    std::vector<std::size_t> (*numberColumnsOf)(const std::vector<Heading>&) = nullptr;
    /// Whether it may also be a typed list: with no header, spaces between its cells, and # comments.
    bool mayBeList = false;
    std::size_t maxRows = std::numeric_limits<std::size_t>::max();
};

/// The rows under one header. Files that were joined have several.
struct TablePart {
    TableHeader header;
    std::vector<CsvRow> rows; ///< Without the empty cells at their ends.
};

struct Table {
    std::vector<TablePart> parts;  ///< None is without rows.
    std::vector<int> skippedLines; ///< Notes and sums, but no title over a header.
    int lastLine = 1;
};

/// The row near the top, under any separator, that names the most columns.
TableHeader findTableHeader(std::string_view text, const TableKind& kind);

/// A row that is not clearly something else counts as an entry, so that its reader refuses it by its line.
Result<Table> readTable(std::string_view text, const TableKind& kind);

/// "3, 7 and 2 more", in rising order.
Message listOfLines(std::vector<int> lines);

} // namespace luxbench
