#pragma once

#include "core/formats/luminaire/luminaire_file.h"
#include "core/photometry/goniometry.h"

#include <span>

// What the readers of IES and EULUMDAT share.
namespace luxbench {

using Lines = std::span<const std::string_view>;

/// Whether this is the line that ends an IES header.
bool isTiltLine(std::string_view line);

Result<LuminaireFile> readIes(Lines lines);
Result<LuminaireFile> readEulumdat(Lines lines);

struct NumberOnLine {
    double value = 0.0;
    int line = 0;
};

using Numbers = std::span<const NumberOnLine>;

/// With a decimal point or a decimal comma. These files never group thousands.
Result<NumberOnLine> numberOnLine(std::string_view text, int line);

/// A whole number from `least` up. `what` names it in the error.
Result<std::size_t> countFrom(NumberOnLine number, std::size_t least, const Message& what);

/// Checks the angles' order, drops those that repeat, and counts a negative intensity as 0, with a note.
Result<MeasuredTable> measuredTable(Numbers verticals, Numbers horizontals, Numbers values,
                                    double candelasPerValue, Messages& notes);

/// Fails unless every angle is from `least` to `most`.
Result<void> checkAngles(Numbers angles, double least, double most);

} // namespace luxbench
