#pragma once

#include "core/base/table.h"

#include <optional>

// Which cell of a points file's row is which.
namespace luxbench {

const TableKind& pointTableKind();

struct PointColumns {
    std::vector<std::size_t> coordinates; ///< x, y, z and perhaps nx, ny, nz.
    std::optional<std::size_t> value;
};

/// With a `valueName`, the header must have one more column. Fails on the header's line.
Result<PointColumns> pointColumnsOf(const TableHeader& header, std::string_view valueName);

/// For a row with no header, by its length. Empty if that fits nothing.
std::optional<PointColumns> pointColumnsOf(const CsvRow& row, bool hasValue);

} // namespace luxbench
