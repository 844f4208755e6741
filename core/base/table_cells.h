#pragma once

#include "core/base/sheet_numbers.h"

#include <string>
#include <string_view>
#include <vector>

// What one heading or cell of a table says.
namespace luxbench {

/// In lower case, with only its letters and digits.
std::string foldedName(std::string_view name);

struct Heading {
    std::string text;
    std::string name; ///< Folded, and without the unit.
    std::string unit; ///< In lower case; empty if it names none.
};

using KnowsName = bool (*)(const std::string& foldedName);

/// A unit may follow the name: "X (m)", "X [m]", "x_m", "X in m".
Heading headingOf(std::string_view cell, KnowsName knowsName);

/// For axis 0: "x", and with each of the words, "posx" and "xpos".
std::vector<std::string> namesOfAxis(int axis, std::string_view wordsBeside);

/// Digits in any locale's spelling, with a unit or without. Whether they make sense is for quantityIn to say.
bool looksLikeQuantity(std::string_view cell);

/// Empty, a dash, "n/a" or the like.
bool isBlankCell(std::string_view cell);

/// The number in `ownUnit`, from the unit that the cell or else its heading names.
Result<double> quantityIn(std::string_view cell, std::string_view headingUnit, std::string_view ownUnit,
                          const SheetNumbers& numbers);

} // namespace luxbench
