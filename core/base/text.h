#pragma once

#include <string>
#include <string_view>
#include <vector>

// Text is UTF-8. Letter case is folded for ASCII alone, which is all that the engine's names use.
namespace luxbench {

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
bool startsWithIgnoringCase(std::string_view text, std::string_view start);
std::string replaced(std::string text, std::string_view what, std::string_view with);

/// Every piece between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The pieces between runs of white space.
std::vector<std::string_view> words(std::string_view text);
/// Splits at LF, CRLF or CR.
std::vector<std::string_view> lines(std::string_view text);
/// Takes the first of those lines, and its end, off `text`.
std::string_view takeLine(std::string_view& text);

bool isControlCharacter(char character);
/// An ASCII letter or digit, or an underscore.
bool isNameCharacter(char character);

/// The start of `text`, short and printable enough to quote in a message.
std::string excerpt(std::string_view text);

constexpr bool isDigit(char character)
{
    return character >= '0' && character <= '9';
}

} // namespace luxbench
