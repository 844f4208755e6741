#include "core/formats/python/python_text.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace luxbench {
namespace {

bool isUpper(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

bool isLower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

/// Takes the first character off `text`. A damaged one is U+FFFD.
std::uint32_t takeCodePoint(std::string_view& text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    std::uint32_t point = lead & (0x7FU >> length);
    std::size_t taken = 1;
    for (; taken < std::min(length, text.size()); ++taken) {
        const auto next = static_cast<unsigned char>(text[taken]);
        if (std::countl_one(next) != 1) {
            break;
        }
        point = point << 6U | (next & 0x3FU);
    }
    text.remove_prefix(taken);
    return length == 0 || (length > 1 && taken == length && point <= 0x10FFFF) ? point : 0xFFFD;
}

/// Always a float to Python, with no more digits than the engine keeps.
std::string pythonNumber(double number)
{
    const std::string text = formatPlain(number, 9);
    return text.find('.') == std::string::npos ? text + ".0" : text;
}

} // namespace

std::string pythonName(std::string_view engineName)
{
    if (engineName.size() > 1 && engineName[0] == 'b' && isUpper(engineName[1])) {
        engineName.remove_prefix(1);
    }
    std::string name;
    for (std::size_t at = 0; at < engineName.size(); ++at) {
        const bool endsCapitals = at + 1 < engineName.size() && isLower(engineName[at + 1]);
        if (at > 0 && isUpper(engineName[at]) && engineName[at - 1] != '_' &&
            (isLower(engineName[at - 1]) || endsCapitals)) {
            name += '_';
        }
        name += engineName[at];
    }
    return lowerCase(name);
}

std::string pythonString(std::string_view text)
{
    std::string literal = "\"";
    while (!text.empty()) {
        const std::uint32_t point = takeCodePoint(text);
        if (point == '"' || point == '\\') {
            literal += {'\\', static_cast<char>(point)};
        } else if (point >= ' ' && point <= '~') {
            literal += static_cast<char>(point);
        } else {
            literal += point <= 0xFFFF ? fmt::format("\\u{:04x}", point) : fmt::format("\\U{:08x}", point);
        }
    }
    return literal + '"';
}

std::string pythonValue(const Property& property, const Value& value)
{
    switch (property.type) {
    case ValueType::Switch:
        return std::get<bool>(value) ? "True" : "False";
    case ValueType::Number:
        return pythonNumber(std::get<double>(value));
    case ValueType::Choice: {
        std::string member =
            pythonName(property.choices.at(static_cast<std::size_t>(std::get<int>(value))).engineName);
        std::ranges::transform(member, member.begin(), [](char letter) {
            return isLower(letter) ? static_cast<char>(letter - 'a' + 'A') : letter;
        });
        return pythonString(member);
    }
    case ValueType::Asset:
        return std::get<std::string>(value).empty() ? "None" : pythonString(std::get<std::string>(value));
    default:
        const auto member = [&](int index) {
            const double number = std::get<Vec3>(value)[index];
            return fmt::format("\"{}\": {}", pythonName(property.members.at(static_cast<std::size_t>(index))),
                               property.type == ValueType::Colour ? formatPlain(number)
                                                                  : pythonNumber(number));
        };
        return fmt::format("{{{}, {}, {}}}", member(0), member(1), member(2));
    }
}

} // namespace luxbench
