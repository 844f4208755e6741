#pragma once

#include "core/base/sheet_numbers.h"
#include "core/formats/csv/fixture_columns.h"

namespace luxbench {

/// A cell that holds something, in a column that is known.
struct FixtureCell {
    const FixtureColumn* column = nullptr;
    std::string_view text;
};

struct FixtureRow {
    Actor actor;
    bool hasRadius = false;
    Messages notes; ///< What had to be assumed or ignored.
};

Result<FixtureRow> readFixtureRow(std::span<const FixtureCell> cells, const SheetNumbers& numbers,
                                  const ProjectSettings& project);

} // namespace luxbench
