#include "core/base/text.h"

#include <algorithm>

namespace luxbench {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n";

char lower(char character)
{
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    text.remove_prefix(std::min(text.find_first_not_of(whiteSpace), text.size()));
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, lower, lower);
}

bool startsWithIgnoringCase(std::string_view text, std::string_view start)
{
    return equalsIgnoringCase(text.substr(0, start.size()), start);
}

std::string replaced(std::string text, std::string_view what, std::string_view with)
{
    std::size_t found = text.find(what);
    if (found == std::string::npos) {
        return text;
    }
    std::string result;
    std::size_t from = 0;
    for (; found != std::string::npos; found = text.find(what, from)) {
        result.append(text, from, found - from).append(with);
        from = found + what.size();
    }
    return result.append(text, from);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces;
    for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        pieces.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    pieces.push_back(text);
    return pieces;
}

std::vector<std::string_view> words(std::string_view text)
{
    std::vector<std::string_view> pieces;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(pieces.back().size()))) {
        pieces.push_back(text.substr(0, text.find_first_of(whiteSpace)));
    }
    return pieces;
}

std::vector<std::string_view> lines(std::string_view text)
{
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        pieces.push_back(takeLine(text));
    }
    return pieces;
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

bool isControlCharacter(char character)
{
    return static_cast<unsigned char>(character) < ' ' || character == '\x7f';
}

bool isNameCharacter(char character)
{
    return (lower(character) >= 'a' && lower(character) <= 'z') || (character >= '0' && character <= '9') ||
           character == '_';
}

std::string excerpt(std::string_view text)
{
    std::size_t length = std::min<std::size_t>(text.size(), 48);
    while (length > 0 && length < text.size() &&
           (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length; // Do not cut a character in two.
    }
    std::string result(text.substr(0, length));
    std::ranges::replace_if(result, isControlCharacter, ' ');
    return length < text.size() ? result + "..." : result;
}

} // namespace luxbench
