#include "core/base/numbers.h"

#include "core/base/digit_groups.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace luxbench {
namespace {

constexpr int mostDecimals = 12;

int decimalsForDigits(double number, int digits)
{
    const int exponent =
        std::isnormal(number) ? static_cast<int>(std::floor(std::log10(std::abs(number)))) : 0;
    return std::clamp(digits - 1 - exponent, 0, mostDecimals);
}

std::string formatFixed(double number, int decimals, int decimalsKept)
{
    std::string text = fmt::format("{:.{}f}", number, decimals);
    for (; decimals > decimalsKept && text.back() == '0'; --decimals) {
        text.pop_back();
    }
    if (text.back() == '.') {
        text.pop_back();
    }
    const bool isNegativeZero = text.front() == '-' && text.find_first_not_of("-0.") == std::string::npos;
    return isNegativeZero ? text.substr(1) : text;
}

/// Whether `whole` is digits in groups of three, as in 1,500 or 12.345.678.
bool isGrouped(std::string_view whole, char separator)
{
    whole.remove_prefix(std::min(whole.find_first_not_of("+-"), whole.size()));
    const std::vector<std::string_view> groups = split(whole, separator);
    const std::string_view first = groups.front();
    return groups.size() > 1 && !first.empty() && first.size() <= 3 && first.front() != '0' &&
           std::all_of(groups.begin() + 1, groups.end(),
                       [](std::string_view group) { return group.size() == 3; });
}

Message notANumber(std::string_view text)
{
    return translatable("core", "\"%1\" is not a number").arg(excerpt(text));
}

} // namespace

Result<double> parseNumber(std::string_view text)
{
    std::string_view digits = trimmed(text);
    if (digits.starts_with('+') && !digits.starts_with("+-")) {
        digits.remove_prefix(1);
    }
    double number = 0.0;
    const char* const end = std::to_address(digits.end());
    const auto [stop, problem] = std::from_chars(std::to_address(digits.begin()), end, number);
    if (problem == std::errc::invalid_argument || stop != end || !std::isfinite(number)) {
        return failure(notANumber(text));
    }
    if (problem != std::errc() || std::abs(number) > largestNumber) {
        return failure(translatable("core", "%1 is out of range").arg(excerpt(text)));
    }
    return number;
}

bool hasAmbiguousMark(std::string_view number, char mark)
{
    number.remove_prefix(std::min(number.find_first_not_of("+-"), number.size()));
    return std::ranges::count_if(number, isDigit) == std::ssize(number) - 1 && isGrouped(number, mark);
}

Message askWhichIsMeant(std::string_view number, char mark)
{
    const std::string text(number);
    // "1.500" would be doubted again, but not with one more decimal.
    return translatable("core", "\"%1\" could mean %2 or %3: write one of those")
        .arg(excerpt(text))
        .arg(replaced(text, std::string(1, mark), ""))
        .arg(mark == ',' ? replaced(text, ",", ".") : text + "0");
}

Result<double> parseTypedNumber(std::string_view text)
{
    std::string plain = replaced(std::string(trimmed(text)), "\u2212", "-");
    const std::size_t comma = plain.rfind(',');
    const std::size_t point = plain.rfind('.');
    if (comma == std::string::npos) {
        return parseNumber(plain);
    }
    if (hasAmbiguousMark(plain, ',')) {
        return failure(askWhichIsMeant(plain, ','));
    }
    const bool hasPoint = point != std::string::npos;
    const bool commasGroup = hasPoint
                                 ? point > comma && isGrouped(std::string_view(plain).substr(0, point), ',')
                                 : plain.find(',') != comma && isGrouped(plain, ',');
    if (commasGroup) {
        std::erase(plain, ',');
    } else if (hasPoint && point < comma && isGrouped(std::string_view(plain).substr(0, comma), '.')) {
        std::erase(plain, '.');
    }
    const Result<double> number = parseNumber(replaced(plain, ",", "."));
    return number ? number : failure(notANumber(text));
}

std::string formatReadable(double number)
{
    const double size = std::abs(number);
    if (size != 0.0 && (size < 1e-5 || size >= 1e12 || !std::isfinite(size))) {
        return fmt::format("{:.3g}", number);
    }
    std::string text = formatPlain(number, 3);
    const std::size_t firstDigit = text.front() == '-' ? 1 : 0;
    for (std::size_t at = std::min(text.find('.'), text.size()); at > firstDigit + 3; at -= 3) {
        text.insert(at - 3, digitGroupMark());
    }
    return text;
}

std::string formatSigned(double number)
{
    const std::string text = formatFixed(number, 2, 0);
    return text == "0" || text.front() == '-' ? text : "+" + text;
}

std::string formatPlain(double number, int digits)
{
    return formatFixed(number, decimalsForDigits(number, digits), 0);
}

std::string formatForEngine(double number)
{
    constexpr int editorDecimals = 6;
    return formatFixed(number, std::max(editorDecimals, decimalsForDigits(number, 6)), editorDecimals);
}

} // namespace luxbench
