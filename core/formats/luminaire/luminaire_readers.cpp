#include "core/formats/luminaire/luminaire_readers.h"

#include "core/base/numbers.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace luxbench {
namespace {

/// The places of the angles that are not repeats.
Result<std::vector<std::size_t>> risingPlaces(Numbers angles)
{
    std::vector<std::size_t> places{0};
    for (std::size_t at = 1; at < angles.size(); ++at) {
        if (angles[at].value < angles[at - 1].value) {
            return failure(translatable("core", "the angles must rise, but %1° follows %2°")
                               .arg(angles[at].value)
                               .arg(angles[at - 1].value),
                           angles[at].line);
        }
        if (angles[at].value > angles[at - 1].value) {
            places.push_back(at);
        }
    }
    return places;
}

} // namespace

Result<NumberOnLine> numberOnLine(std::string_view text, int line)
{
    const Result<double> number = parseNumber(replaced(replaced(std::string(text), ",", "."), "\u2212", "-"));
    if (!number) {
        return failure(translatable("core", "\"%1\" is not a number").arg(excerpt(text)), line);
    }
    return NumberOnLine{*number, line};
}

Result<std::size_t> countFrom(NumberOnLine number, std::size_t least, const Message& what)
{
    constexpr double most = 1e6;
    if (number.value < static_cast<double>(least) || number.value > most ||
        number.value != std::floor(number.value)) {
        return failure(translatable("core", "%1 cannot be %2").arg(what).arg(formatPlain(number.value)),
                       number.line);
    }
    return static_cast<std::size_t>(number.value);
}

Result<void> checkAngles(Numbers angles, double least, double most)
{
    for (const auto& [angle, line] : angles) {
        if (angle < least || angle > most) {
            return failure(
                translatable("core", "the angle %1° is outside %2° to %3°").arg(angle).arg(least).arg(most),
                line);
        }
    }
    return {};
}

Result<MeasuredTable> measuredTable(Numbers verticals, Numbers horizontals, Numbers values,
                                    double candelasPerValue, Messages& notes)
{
    const auto rings = risingPlaces(verticals);
    const auto planes = risingPlaces(horizontals);
    if (!rings || !planes) {
        return failure(rings ? planes : rings);
    }
    if (rings->size() < 2) {
        return failure(translatable("core", "it needs at least two vertical angles"), verticals.front().line);
    }
    MeasuredTable table;
    for (const std::size_t ring : *rings) {
        table.verticalDegrees.push_back(verticals[ring].value);
    }
    for (const std::size_t plane : *planes) {
        table.horizontalDegrees.push_back(horizontals[plane].value);
        for (const std::size_t ring : *rings) {
            table.candelas.push_back(std::max(values[plane * verticals.size() + ring].value, 0.0) *
                                     candelasPerValue);
        }
    }
    if (std::ranges::max(table.candelas) > largestNumber) {
        return failure(translatable("core", "its intensities are too large to be real"), values.front().line);
    }
    if (table.candelas.size() < values.size()) {
        notes.push_back(translatable("core", "An angle is listed twice. Its first values are used."));
    }
    if (const NumberOnLine least = std::ranges::min(values, {}, &NumberOnLine::value); least.value < 0.0) {
        notes.push_back(
            translatable("core", "Negative intensities, as on line %1, are counted as 0.").arg(least.line));
    }
    return table;
}

} // namespace luxbench
