#include "core/base/text.h"
#include "core/formats/luminaire/luminaire_readers.h"

#include <algorithm>
#include <array>

namespace luxbench {
namespace {

/// The format gives each of these a line of its own, counted here from 0.
enum Field : std::size_t {
    Company = 0,
    Symmetry = 2,
    PlaneCount = 3,
    RingCount = 5,
    Report = 7,
    Name = 8,
    CatalogueNumber = 9,
    Date = 11,
    LuminousLength = 15,
    LuminousWidth = 16,
    LuminousHeight = 17,
    ConversionFactor = 23,
    Tilt = 24,
    LampSetCount = 25,
    FirstLampSet = 26,
    LampType = 27,
    LampFlux = 28,
    LampWatts = 31
};

constexpr std::size_t linesPerLampSet = 6;
constexpr std::size_t directRatioCount = 10;

enum class Isym { None, Axial, InC0, InC90, InBoth };

Result<NumberOnLine> numberIn(Lines lines, std::size_t field)
{
    return numberOnLine(trimmed(lines[field]), static_cast<int>(field) + 1);
}

Result<std::size_t> countIn(Lines lines, Field field, std::size_t least, const Message& what)
{
    return numberIn(lines, field).and_then([&](NumberOnLine number) {
        return countFrom(number, least, what);
    });
}

/// For a figure that does not change the light.
double numberOrZero(Lines lines, Field field)
{
    return numberIn(lines, field).value_or(NumberOnLine()).value;
}

/// The angles and the intensities.
Result<std::vector<NumberOnLine>> tableNumbers(Lines lines, std::size_t first)
{
    std::vector<NumberOnLine> numbers;
    for (std::size_t index = first; index < lines.size(); ++index) {
        for (const std::string_view word : words(lines[index])) {
            const Result<NumberOnLine> number = numberOnLine(word, static_cast<int>(index) + 1);
            if (!number) {
                return failure(number);
            }
            numbers.push_back(*number);
        }
    }
    return numbers;
}

/// The file lists every plane's angle, and holds values only for those that symmetry does not give.
std::vector<NumberOnLine> storedPlanes(Numbers all, Isym symmetry)
{
    if (symmetry == Isym::Axial) {
        return {all.front()};
    }
    std::vector<NumberOnLine> stored;
    for (NumberOnLine plane : all) {
        // This half runs from C270 through C0 to C90.
        if (symmetry == Isym::InC90 && plane.value >= 270.0 && plane.value < 360.0) {
            plane.value -= 360.0;
        }
        if (plane.value <= (symmetry == Isym::None ? 360.0 : symmetry == Isym::InC0 ? 180.0 : 90.0)) {
            stored.push_back(plane);
        }
    }
    std::ranges::stable_partition(stored, [](const NumberOnLine& plane) { return plane.value < 0.0; });
    return stored;
}

Result<LightProfile> unfoldedProfile(Numbers numbers, Isym symmetry, std::size_t planeCount,
                                     std::size_t ringCount, double candelasPerValue, Messages& notes)
{
    const Numbers allPlanes = numbers.first(planeCount);
    const Numbers rings = numbers.subspan(planeCount, ringCount);
    const Numbers values = numbers.subspan(planeCount + ringCount);
    // Some programs write every plane whatever the symmetry.
    if (values.size() == planeCount * ringCount) {
        symmetry = Isym::None;
    }
    const std::vector<NumberOnLine> planes = storedPlanes(allPlanes, symmetry);
    if (values.size() != planes.size() * ringCount) {
        return failure(translatable("core", "its angles and symmetry call for %1 intensities, but it has %2")
                           .arg(planes.size() * ringCount)
                           .arg(values.size()),
                       numbers.back().line);
    }
    const Mirrors mirrors{.inC0 = symmetry == Isym::InC0 || symmetry == Isym::InBoth,
                          .inC90 = symmetry == Isym::InC90 || symmetry == Isym::InBoth};
    return checkAngles(allPlanes, 0.0, 360.0)
        .and_then([&] { return checkAngles(rings, 0.0, 180.0); })
        .and_then([&] { return measuredTable(rings, planes, values, candelasPerValue, notes); })
        .map([mirrors](const MeasuredTable& table) { return fromTypeC(table, mirrors); });
}

LuminaireFile describedBy(Lines lines, std::size_t lampSets)
{
    LuminaireFile file;
    file.format = "EULUMDAT";
    constexpr std::array<std::pair<const char*, Field>, 6> keywords{{{"[TEST] ", Report},
                                                                     {"[ISSUEDATE] ", Date},
                                                                     {"[MANUFAC] ", Company},
                                                                     {"[LUMCAT] ", CatalogueNumber},
                                                                     {"[LUMINAIRE] ", Name},
                                                                     {"[LAMP] ", LampType}}};
    for (const auto& [keyword, field] : keywords) {
        file.keywords.push_back(keyword + std::string(trimmed(lines[field])));
    }
    const auto metres = [&lines](Field field) { return numberOrZero(lines, field) / 1000.0; };
    const bool isRound = metres(LuminousWidth) == 0.0;
    file.lengthMetres = isRound ? -metres(LuminousLength) : metres(LuminousLength);
    file.widthMetres = isRound ? file.lengthMetres : metres(LuminousWidth);
    file.heightMetres = metres(LuminousHeight);
    file.watts = numberOrZero(lines, LampWatts);
    if (lampSets > 1) {
        file.notes.push_back(
            translatable("core", "It lists %1 sets of lamps. The first is used.").arg(lampSets));
    }
    if (const double tilt = numberOrZero(lines, Tilt); tilt != 0.0) {
        file.notes.push_back(
            translatable("core", "It was measured at a tilt of %1°, which is not applied.").arg(tilt));
    }
    file.troubles.push_back({ImportTrouble::Effect::Refuses, "eulumdat",
                             translatable("core", "It is EULUMDAT. Unreal imports only IES.")});
    return file;
}

/// Its values are candelas per 1000 lm of the lamps, times a factor of its own.
Result<double> candelasPerValueIn(Lines lines)
{
    double product = 1.0 / 1000.0;
    for (const Field field : {ConversionFactor, LampFlux}) {
        const Result<NumberOnLine> number = numberIn(lines, field);
        if (!number) {
            return failure(number);
        }
        if (number->value <= 0.0) {
            return failure(field == LampFlux ? translatable("core", "the lamps' flux must be above 0")
                                             : translatable("core", "the conversion factor must be above 0"),
                           number->line);
        }
        product *= number->value;
    }
    return product;
}

} // namespace

Result<LuminaireFile> readEulumdat(Lines lines)
{
    const auto cutOff =
        failure(translatable("core", "the file ends before its table does"), static_cast<int>(lines.size()));
    if (lines.size() < FirstLampSet + linesPerLampSet) {
        return cutOff;
    }
    const auto symmetry = countIn(lines, Symmetry, 0, translatable("core", "the symmetry"));
    const auto planes = countIn(lines, PlaneCount, 1, translatable("core", "the number of C-planes"));
    const auto rings = countIn(lines, RingCount, 1, translatable("core", "the number of vertical angles"));
    const auto lampSets = countIn(lines, LampSetCount, 1, translatable("core", "the number of lamp sets"));
    for (const Result<std::size_t>* count : {&symmetry, &planes, &rings, &lampSets}) {
        if (!*count) {
            return failure(*count);
        }
    }
    if (*symmetry > static_cast<std::size_t>(Isym::InBoth)) {
        return failure(translatable("core", "the symmetry must be 0 to 4"), static_cast<int>(Symmetry) + 1);
    }
    const Result<double> candelasPerValue = candelasPerValueIn(lines);
    if (!candelasPerValue) {
        return failure(candelasPerValue);
    }
    const auto numbers = tableNumbers(lines, FirstLampSet + *lampSets * linesPerLampSet + directRatioCount);
    if (!numbers) {
        return failure(numbers);
    }
    if (numbers->size() <= *planes + *rings) {
        return cutOff;
    }
    LuminaireFile file = describedBy(lines, *lampSets);
    return unfoldedProfile(*numbers, static_cast<Isym>(*symmetry), *planes, *rings, *candelasPerValue,
                           file.notes)
        .map([&file](LightProfile profile) {
            file.profile = std::move(profile);
            return std::move(file);
        });
}

} // namespace luxbench
