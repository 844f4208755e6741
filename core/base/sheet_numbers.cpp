#include "core/base/sheet_numbers.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <algorithm>
#include <utility>

namespace luxbench {
namespace {

struct CellParts {
    std::string number;
    std::string unit;
};

CellParts partsOf(std::string_view cell)
{
    std::string text(cell);
    if (std::ranges::all_of(cell, [](char c) { return isDigit(c) || c == '.' || c == '-'; }) &&
        !cell.ends_with('-')) {
        return {std::move(text), ""}; // Most cells are this plain.
    }
    for (const char* space : {"\u00A0", "\u202F", "\u2009", "\u2019", "'"}) {
        text = replaced(std::move(text), space, " ");
    }
    text = trimmed(replaced(std::move(text), "\u2212", "-"));
    const std::size_t end = text.find_last_of("0123456789.") + 1;
    CellParts parts{text.substr(0, end), lowerCase(trimmed(std::string_view(text).substr(end)))};
    // A space or an apostrophe before exactly three digits groups thousands.
    std::string& number = parts.number;
    for (std::size_t at = number.find(' '); at != std::string::npos; at = number.find(' ', at)) {
        if (std::min(number.find_first_not_of("0123456789", at + 1), number.size()) != at + 4 ||
            !isDigit(number[at - 1])) {
            break;
        }
        number.erase(at, 1);
    }
    if (number.starts_with('(') && parts.unit == ")") {
        return {"-" + number.substr(1), ""}; // An accountant's minus.
    }
    return parts;
}

} // namespace

void SheetNumbers::learnFrom(std::string_view cell)
{
    const std::string number = partsOf(cell).number;
    const std::size_t last = number.find_last_of(".,");
    if (last == std::string::npos || hasAmbiguousMark(number, number[last])) {
        return;
    }
    // A mark that repeats groups thousands, so the other is the decimal one.
    const bool repeats = number.find(number[last]) != last;
    ((number[last] == ',') != repeats ? sawDecimalComma_ : sawDecimalPoint_) = true;
}

Result<SheetNumber> SheetNumbers::read(std::string_view cell) const
{
    auto [number, unit] = partsOf(cell);
    if (sawDecimalComma_ != sawDecimalPoint_) {
        const char grouping = sawDecimalComma_ ? '.' : ',';
        if (hasAmbiguousMark(number, grouping) || std::ranges::count(number, grouping) > 1) {
            std::erase(number, grouping);
        }
        number = hasAmbiguousMark(number, ',') ? replaced(number, ",", ".") : number;
    } else if ((doubtsPoints_ || sawDecimalComma_) && hasAmbiguousMark(number, '.')) {
        return failure(askWhichIsMeant(number, '.'));
    }
    if (number.empty()) {
        return failure(translatable("core", "\"%1\" is not a number").arg(excerpt(cell)));
    }
    return parseTypedNumber(number).map([text = unit](double value) { return SheetNumber{value, text}; });
}

Result<double> SheetNumbers::readWithoutUnit(std::string_view cell) const
{
    if (!partsOf(cell).unit.empty()) {
        return failure(translatable("core", "\"%1\" is not a number").arg(excerpt(cell)));
    }
    return read(cell).map([](const SheetNumber& number) { return number.value; });
}

} // namespace luxbench
