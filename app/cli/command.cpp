#include "app/cli/command.h"

#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/scene/properties/value_limits.h"
#include "core/scene/properties/value_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench::cli {

const std::vector<std::string>& Arguments::all(const std::string& name) const
{
    static const std::vector<std::string> none;
    const auto found = values.find(name);
    return found == values.end() ? none : found->second;
}

std::string Arguments::text(const std::string& name) const
{
    return has(name) ? all(name).back() : std::string();
}

double Arguments::number(const std::string& name) const
{
    return orRefuse(parseTypedNumber(text(name)), name);
}

double Arguments::positiveNumber(const std::string& name) const
{
    const double value = number(name);
    if (value <= 0.0) {
        throw Refusal(name + " must be above 0");
    }
    return value;
}

std::vector<double> Arguments::numbers(const std::string& name, std::size_t count) const
{
    const std::string list = text(name);
    std::vector<double> result;
    for (const std::string_view piece : split(list, ',')) {
        const double number = orRefuse(parseNumber(piece), name);
        result.push_back(
            orRefuse(checkMagnitude(number, maxCoordinateCm).map([number] { return number; }), name));
    }
    if (result.size() != count) {
        throw Refusal(fmt::format("{} needs {} numbers with commas between them, but has {}", name, count,
                                  result.size()));
    }
    return result;
}

bool Arguments::isOn(const std::string& name) const
{
    const Result<bool> value = parseEngineSwitch(text(name));
    if (!value) {
        throw Refusal(name + " must be on or off");
    }
    return *value;
}

namespace {

/// In a terminal's cells, of which a Chinese character takes two. fmt shows it only by how much it pads.
std::size_t displayWidth(const std::string& text)
{
    const std::size_t field = 2 * text.size();
    return field - (fmt::formatted_size("{:<{}}", text, field) - text.size());
}

} // namespace

std::string formatTable(const std::vector<std::vector<std::string>>& rows)
{
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], displayWidth(row[column]));
        }
    }
    std::string table;
    for (const auto& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            line += fmt::format("{:<{}}  ", row[column], widths[column]);
        }
        // A label must not be able to steer the terminal.
        std::ranges::replace_if(line, isControlCharacter, ' ');
        table.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
    }
    return table;
}

} // namespace luxbench::cli
