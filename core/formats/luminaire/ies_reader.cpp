#include "core/base/text.h"
#include "core/engine/ies.h"
#include "core/formats/luminaire/luminaire_readers.h"

#include <algorithm>

namespace luxbench {
namespace {

using Effect = ImportTrouble::Effect;

/// The thirteen numbers before the angles.
enum Heading : std::size_t {
    LampCount,
    LampLumens,
    Multiplier,
    VerticalCount,
    HorizontalCount,
    PhotometricType,
    LengthUnit,
    Width,
    Length,
    Height,
    BallastFactor,
    BallastLampFactor, ///< Until 1991. Later editions keep the place for other ends.
    Watts,
    HeadingCount
};

enum class Commas { Separate, AreDecimal };

/// All that follows the TILT line.
struct Body {
    std::vector<NumberOnLine> numbers; ///< From the heading on, up to the first word that is no number.
    std::size_t wordsAfter = 0;
    Error stop; ///< Why the numbers end.
    std::size_t verticalCount = 0;
    std::size_t horizontalCount = 0;

    [[nodiscard]] std::size_t needed() const
    {
        return HeadingCount + verticalCount + horizontalCount + verticalCount * horizontalCount;
    }
};

Body numbersFrom(Lines lines, std::size_t first, Commas commas)
{
    Body body;
    body.stop = {
        translatable("core", "the file ends before its table does"), static_cast<int>(lines.size()), {}};
    for (std::size_t index = first; index < lines.size(); ++index) {
        const std::string spaced = replaced(replaced(std::string(lines[index]), "\u00A0", " "),
                                            commas == Commas::Separate ? "," : ";", " ");
        for (const std::string_view word : words(spaced)) {
            const Result<NumberOnLine> number = numberOnLine(word, static_cast<int>(index) + 1);
            if (number && body.wordsAfter == 0) {
                body.numbers.push_back(*number);
            } else if (body.wordsAfter++ == 0) {
                body.stop = number.error();
            }
        }
    }
    return body;
}

Result<Body> bodyFrom(Lines lines, std::size_t first, Commas commas, bool includesTilt)
{
    Body body = numbersFrom(lines, first, commas);
    std::vector<NumberOnLine>& numbers = body.numbers;
    if (includesTilt && numbers.size() >= 2) {
        // The lamp's geometry, a count, and that many angles and factors.
        const auto pairs = countFrom(numbers[1], 0, translatable("core", "the number of tilt angles"));
        if (!pairs) {
            return failure(pairs);
        }
        numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(
                                                             std::min(2 + 2 * *pairs, numbers.size())));
    }
    if (numbers.size() < HeadingCount) {
        return tl::unexpected(body.stop);
    }
    const auto verticals =
        countFrom(numbers[VerticalCount], 1, translatable("core", "the number of vertical angles"));
    const auto horizontals =
        countFrom(numbers[HorizontalCount], 1, translatable("core", "the number of horizontal angles"));
    if (!verticals || !horizontals) {
        return failure(verticals ? horizontals : verticals);
    }
    body.verticalCount = *verticals;
    body.horizontalCount = *horizontals;
    if (numbers.size() < body.needed()) {
        return tl::unexpected(body.stop);
    }
    return body;
}

/// A comma is a separator in the standard, and a decimal sign in some files. The counts tell which.
Result<Body> bodyWithCommas(Lines lines, std::size_t first, bool includesTilt, LuminaireFile& file)
{
    const auto fits = [](const Result<Body>& body) { return body && body->numbers.size() == body->needed(); };
    Result<Body> separated = bodyFrom(lines, first, Commas::Separate, includesTilt);
    Result<Body> decimal = bodyFrom(lines, first, Commas::AreDecimal, includesTilt);
    if (fits(separated) || fits(decimal)) {
        file.troubles.push_back(
            {Effect::Misreads, "commas",
             fits(separated)
                 ? translatable("core", "Commas separate its numbers. Unreal splits only at spaces, and "
                                        "misreads the table without a warning.")
                 : translatable("core", "It has decimal commas, which Unreal misreads without a warning.")});
        return fits(separated) ? separated : decimal;
    }
    if (separated) {
        return failure(
            translatable("core", "its commas fit the table neither as separators nor as decimal signs"),
            separated->numbers[separated->needed()].line);
    }
    return decimal || separated.error().line >= decimal.error().line ? separated : decimal;
}

/// The line without its spaces, in lower case.
std::string squeezed(std::string_view line)
{
    std::string text = lowerCase(line);
    std::erase_if(text, [](char character) { return character == ' ' || character == '\t'; });
    return text;
}

std::string editionOf(Lines header)
{
    const std::string first = header.empty() ? std::string() : squeezed(header.front());
    for (const char* year : {"2019", "2002", "1995", "1991"}) {
        if (first.starts_with("ies") && first.find(year) != std::string::npos) {
            return year;
        }
    }
    return first.starts_with("iesna91") ? "1991" : "1986";
}

void readHeader(Lines header, std::string_view tiltLine, LuminaireFile& file)
{
    file.format = "IES LM-63-" + editionOf(header);
    for (const std::string_view line : header) {
        const std::string_view text = trimmed(line);
        const bool isEdition = startsWithIgnoringCase(text, "IESNA") || startsWithIgnoringCase(text, "IES:");
        if (text.starts_with('[')) {
            file.keywords.emplace_back(text);
        } else if (!text.empty() && !isEdition) {
            file.keywords.push_back("[OTHER] " + std::string(text));
        }
    }
    if (squeezed(tiltLine) != "tilt=none") {
        file.notes.push_back(translatable("core", "Its tilt factors are not applied."));
    }
    if (tiltLine != "TILT=NONE") {
        file.troubles.push_back(
            {Effect::Refuses, "tilt",
             translatable("core", "It has \"%1\". Unreal refuses any such line but exactly \"TILT=NONE\".")
                 .arg(excerpt(tiltLine))});
    } else if (header.empty()) {
        file.troubles.push_back(
            {Effect::Refuses, "tilt",
             translatable(
                 "core",
                 "TILT is its first line, which Unreal passes over, so it would be refused (inferred).")});
    }
}

void readHeading(const Body& body, LuminaireFile& file)
{
    constexpr double metresPerFoot = 0.3048;
    const auto value = [&body](Heading place) { return body.numbers[place].value; };
    const double toMetres = value(LengthUnit) == 1.0 ? metresPerFoot : 1.0;
    file.widthMetres = value(Width) * toMetres;
    file.lengthMetres = value(Length) * toMetres;
    file.heightMetres = value(Height) * toMetres;
    file.ballastFactor = value(BallastFactor);
    file.watts = value(Watts);
    if (file.ballastFactor != 1.0) {
        file.notes.push_back(
            translatable("core", "Its ballast factor of %1 is not applied, here or in Unreal.")
                .arg(file.ballastFactor));
    }
    const bool hasLampFactor = file.format.ends_with("1986") || file.format.ends_with("1991");
    if (hasLampFactor && value(BallastLampFactor) != 1.0) {
        file.notes.push_back(translatable("core",
                                          "Its ballast-lamp factor of %1 is not applied. With that ballast, "
                                          "the lamp gives that share of the table's light.")
                                 .arg(value(BallastLampFactor)));
    }
    if (value(LampCount) < 1.0) {
        file.troubles.push_back({Effect::Refuses, "lamp-count",
                                 translatable("core", "Its lamp count is under 1, which Unreal refuses.")});
    }
    const std::size_t surplus = body.numbers.size() - body.needed();
    if (surplus > 0) {
        file.notes.push_back(
            translatable("core",
                         "From line %1 it has more numbers than its counts call for. They are ignored: "
                         "check the diagram against the maker's.")
                .arg(body.numbers[body.needed()].line));
    }
    if (surplus + body.wordsAfter > 1) {
        file.troubles.push_back({Effect::Refuses, "trailing-text",
                                 translatable("core", "It goes on after its table, which Unreal refuses.")});
    }
}

Result<LightProfile> typeCProfile(const MeasuredTable& table, int line, LuminaireFile& file)
{
    const std::vector<double>& planes = table.horizontalDegrees;
    const auto spans = [&planes](double first, double last) {
        return planes.front() == first && planes.back() == last;
    };
    const Mirrors mirrors{.inC0 = spans(0.0, 90.0) || spans(0.0, 180.0) || spans(180.0, 360.0),
                          .inC90 = spans(0.0, 90.0) || spans(90.0, 270.0) || spans(-90.0, 90.0)};
    const double span = planes.back() - planes.front();
    if (span > 360.0 || (planes.size() > 1 && span <= 180.0 && !mirrors.inC0 && !mirrors.inC90)) {
        return failure(translatable("core", "horizontal angles from %1° to %2° fit no symmetry of type C")
                           .arg(planes.front())
                           .arg(planes.back()),
                       line);
    }
    if (planes.size() > 1 && !spans(0.0, 90.0) && !spans(0.0, 180.0) && !spans(90.0, 270.0) &&
        !spans(0.0, 360.0)) {
        file.troubles.push_back(
            {Effect::Misreads, "horizontal-range",
             translatable("core",
                          "Its horizontal angles run from %1° to %2°, which is not a range that Unreal "
                          "is known to unfold. It may misread them (inferred).")
                 .arg(planes.front())
                 .arg(planes.back())});
    }
    LightProfile profile = fromTypeC(table, mirrors);
    if (const Lumens added = fluxRepeatedPastEdges(profile); added > Lumens()) {
        file.troubles.push_back(
            {Effect::Misreads, "repeated-edge",
             translatable("core", "It covers %1° to %2° and has light at the edge. Unreal repeats that light "
                                  "beyond it, which adds %3 lm (%4%).")
                 .arg(table.verticalDegrees.front())
                 .arg(table.verticalDegrees.back())
                 .arg(added)
                 .arg(100.0 * (added / fluxOf(profile)))});
    }
    return profile;
}

bool hasLightOnBorder(const MeasuredTable& table)
{
    const std::size_t count = table.verticalDegrees.size();
    const bool isMirrored = table.horizontalDegrees.front() == 0.0;
    for (std::size_t at = 0; at < table.candelas.size(); ++at) {
        const bool isOnBorder = at % count == 0 || at % count == count - 1 || (at < count && !isMirrored) ||
                                at + count >= table.candelas.size();
        if (isOnBorder && table.candelas[at] > 0.0) {
            return true;
        }
    }
    return false;
}

Result<LightProfile> aimedProfile(const MeasuredTable& table, AimedType type, int line, LuminaireFile& file)
{
    if (table.horizontalDegrees.size() < 2) {
        return failure(translatable("core", "types A and B need at least two horizontal angles"), line);
    }
    if (type == AimedType::B) {
        file.troubles.push_back(
            {Effect::Misreads, "type-b",
             translatable("core", "It is type B. Unreal reads it as type C, and so gets its shape wrong.")});
    } else if (hasLightOnBorder(table)) {
        file.troubles.push_back(
            {Effect::Misreads, "repeated-edge",
             translatable("core",
                          "It has light at the edge of its angles. Unreal repeats that light beyond them.")});
    }
    return fromAimedType(table, type);
}

Result<LightProfile> profileFrom(const Body& body, LuminaireFile& file)
{
    const Numbers numbers = body.numbers;
    const auto [type, typeLine] = numbers[PhotometricType];
    if (type != 1.0 && type != 2.0 && type != 3.0) {
        return failure(
            translatable("core", "the photometric type must be 1 (C), 2 (B) or 3 (A), not %1").arg(type),
            typeLine);
    }
    if (numbers[Multiplier].value <= 0.0) {
        return failure(translatable("core", "the candela multiplier must be above 0"),
                       numbers[Multiplier].line);
    }
    const bool isTypeC = type == 1.0;
    file.format += isTypeC ? ", type C" : type == 2.0 ? ", type B" : ", type A";
    const Numbers verticals = numbers.subspan(HeadingCount, body.verticalCount);
    const Numbers horizontals = numbers.subspan(HeadingCount + verticals.size(), body.horizontalCount);
    const Numbers values = numbers.first(body.needed()).last(verticals.size() * horizontals.size());
    const int line = horizontals.front().line;
    return checkAngles(verticals, isTypeC ? 0.0 : -180.0, 180.0)
        .and_then([&] { return checkAngles(horizontals, -180.0, isTypeC ? 360.0 : 180.0); })
        .and_then([&] {
            return measuredTable(verticals, horizontals, values, numbers[Multiplier].value, file.notes);
        })
        .and_then([&, isTypeB = type == 2.0](const MeasuredTable& table) {
            return isTypeC ? typeCProfile(table, line, file)
                           : aimedProfile(table, isTypeB ? AimedType::B : AimedType::A, line, file);
        });
}

} // namespace

bool isTiltLine(std::string_view line)
{
    return startsWithIgnoringCase(trimmed(line), "TILT") && squeezed(line).starts_with("tilt=");
}

Result<LuminaireFile> readIes(Lines lines)
{
    const auto tilt = static_cast<std::size_t>(std::ranges::find_if(lines, isTiltLine) - lines.begin());
    if (tilt == lines.size()) {
        return failure(translatable("core", "it has no TILT= line, which every IES file needs"));
    }
    LuminaireFile file;
    readHeader(lines.first(tilt), lines[tilt], file);
    const bool includesTilt = squeezed(lines[tilt]) == "tilt=include";
    const bool hasCommas = std::ranges::any_of(lines.subspan(tilt + 1), [](std::string_view line) {
        const std::size_t comma = line.find(',');
        return comma != std::string_view::npos && line.find_first_not_of("0123456789+-.eE \t") == comma;
    });
    const Result<Body> body = hasCommas ? bodyWithCommas(lines, tilt + 1, includesTilt, file)
                                        : bodyFrom(lines, tilt + 1, Commas::Separate, includesTilt);
    if (!body) {
        return failure(body);
    }
    readHeading(*body, file);
    return profileFrom(*body, file).map([&file](LightProfile profile) {
        file.profile = std::move(profile);
        return std::move(file);
    });
}

} // namespace luxbench
