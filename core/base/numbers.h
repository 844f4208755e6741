#pragma once

#include "core/base/result.h"

#include <string>
#include <string_view>

// None of these depends on the locale.
namespace luxbench {

/// The engine stores 32-bit floats, so nothing larger can be a real value.
inline constexpr double largestNumber = 3.4e38;

/// A finite number with a decimal point, and nothing else.
Result<double> parseNumber(std::string_view text);

/// A number as a person types it: with a decimal comma or thousands separators too.
/// "1,500" could be either, and is refused.
Result<double> parseTypedNumber(std::string_view text);

/// Whether `mark` could as well group thousands as start the decimals, as in "1,500".
bool hasAmbiguousMark(std::string_view number, char mark);
/// The refusal of such a number, with a way to write each of its meanings.
Message askWhichIsMeant(std::string_view number, char mark);

/// For sentences: three digits, or all the whole ones, with thousands separators.
std::string formatReadable(double number);

/// Like formatReadable, to two decimals and with its sign: for stops.
std::string formatSigned(double number);

/// For fields: up to `digits` significant digits, with no separator, exponent or trailing zero.
std::string formatPlain(double number, int digits = 6);

/// For Unreal: six decimals, more where a small number needs them, and never an exponent.
std::string formatForEngine(double number);

} // namespace luxbench
