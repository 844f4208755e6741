#include "core/base/table_cells.h"

#include "core/base/fixed_units.h"
#include "core/base/numbers.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace luxbench {

std::string foldedName(std::string_view name)
{
    std::string folded = lowerCase(name);
    std::erase_if(folded, [](char character) { return !isNameCharacter(character) || character == '_'; });
    return folded;
}

Heading headingOf(std::string_view cell, KnowsName knowsName)
{
    // Chinese and Japanese keyboards type wide brackets.
    std::string plain(cell);
    for (const auto& [wide, narrow] : {std::pair("（", "("), {"）", ")"}, {"［", "["}, {"］", "]"}}) {
        plain = replaced(std::move(plain), wide, narrow);
    }
    const std::string_view text = plain;
    std::size_t unitAt = text.find_first_of("([");
    if (const std::size_t last = text.find_last_of(" _/,\n");
        unitAt == std::string_view::npos && last != std::string_view::npos && !knowsName(foldedName(text)) &&
        findFixedUnit(text.substr(last + 1)) != nullptr) {
        unitAt = last;
    }
    Heading heading{.text = std::string(cell), .name = foldedName(text.substr(0, unitAt))};
    if (unitAt != std::string_view::npos) {
        const std::string_view unit = text.substr(unitAt + 1);
        heading.unit = lowerCase(trimmed(unit.substr(0, unit.find_first_of(")]"))));
        if (heading.unit.starts_with("in ")) {
            heading.unit.erase(0, 3);
        } else if (lowerCase(text.substr(0, unitAt)).ends_with(" in")) {
            heading.name.resize(heading.name.size() - 2);
        }
    }
    return heading;
}

std::vector<std::string> namesOfAxis(int axis, std::string_view wordsBeside)
{
    const std::string letter(1, static_cast<char>('x' + axis));
    std::vector<std::string> names{letter};
    for (const std::string_view word : words(wordsBeside)) {
        names.push_back(std::string(word) + letter);
        names.push_back(letter + std::string(word));
    }
    return names;
}

bool looksLikeQuantity(std::string_view cell)
{
    const std::size_t last = cell.find_last_of("0123456789");
    if (last == std::string_view::npos) {
        return false;
    }
    const auto isOfNumber = [](char character) {
        // Past ASCII are the minus sign and the narrow spaces.
        return std::string_view("+-.,0123456789eE'(").find(character) != std::string_view::npos ||
               static_cast<unsigned char>(character) >= 0x80;
    };
    const std::string_view unit = trimmed(cell.substr(last + 1));
    return std::ranges::all_of(cell.substr(0, last), isOfNumber) &&
           (unit.empty() || unit == "." || unit == ")" || findFixedUnit(unit) != nullptr);
}

bool isBlankCell(std::string_view cell)
{
    static const std::vector<std::string_view> blanks = words("- – — n/a na none null");
    return cell.empty() || std::ranges::any_of(blanks, [cell](std::string_view blank) {
               return equalsIgnoringCase(cell, blank);
           });
}

Result<double> quantityIn(std::string_view cell, std::string_view headingUnit, std::string_view ownUnit,
                          const SheetNumbers& numbers)
{
    return numbers.read(cell).and_then([&](const SheetNumber& number) -> Result<double> {
        const std::string_view unit = number.unit.empty() ? headingUnit : std::string_view(number.unit);
        const std::optional<double> converted =
            unit.empty() ? number.value : convertFixedUnit(number.value, unit, ownUnit);
        if (!converted || std::abs(*converted) > largestNumber) {
            return failure(translatable("core", "it cannot be given in \"%1\"").arg(excerpt(unit)));
        }
        return *converted;
    });
}

} // namespace luxbench
