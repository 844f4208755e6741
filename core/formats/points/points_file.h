#pragma once

#include "core/base/probe.h"
#include "core/base/result.h"
#include "core/base/sheet_numbers.h"

namespace luxbench {

/// Rows of "x y z nx ny nz", or of "x y z" facing up, split by spaces, tabs, commas or semicolons.
/// A header row may name those columns among others, in any order, and their units.
Result<std::vector<Probe>> readProbes(std::string_view text);

struct ProbeRow {
    Probe probe;
    std::string value; ///< As it was written.
    int line = 0;
    std::string valueUnit; ///< That of its heading; or empty.
};

/// The same rows with one more value: the last of the row, or the one that a header calls `valueColumn`.
Result<std::vector<ProbeRow>> readProbeRows(std::string_view text, std::string_view valueColumn);

struct ProbeTable {
    std::vector<ProbeRow> rows;
    SheetNumbers numbers; ///< Reads their values as the coordinates were read.
    Messages notes;       ///< What was passed over.

    [[nodiscard]] std::vector<Probe> probes() const;
};

/// An empty `valueColumn` asks for no value.
Result<ProbeTable> readProbeTable(std::string_view text, std::string_view valueColumn);

} // namespace luxbench
