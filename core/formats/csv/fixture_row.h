#pragma once

#include "core/base/sheet_numbers.h"
#include "core/formats/csv/fixture_columns.h"

namespace luxbench {

/// A cell that holds something, in a column that is known.
struct FixtureCell {
    const FixtureColumn* column = nullptr;
    std::string_view text;
};

/// The first; or null.
const FixtureCell* cellFor(std::span<const FixtureCell> cells, PropertyId id);
const FixtureCell* cellFor(std::span<const FixtureCell> cells, FixtureColumn::Role role);

/// The error, under the cell's heading.
tl::unexpected<Error> failureIn(const FixtureCell& cell, const Error& error);

struct FixtureRow {
    Actor actor;
    bool hasRadius = false;
    Messages notes; ///< What had to be assumed or ignored.
    std::size_t quantity = 1;
};

Result<FixtureRow> readFixtureRow(std::span<const FixtureCell> cells, const SheetNumbers& numbers,
                                  const ProjectSettings& project);

} // namespace luxbench
