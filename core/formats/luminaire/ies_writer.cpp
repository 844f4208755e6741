#include "core/base/numbers.h"
#include "core/base/text.h"
#include "core/formats/luminaire/luminaire_file.h"
#include "core/photometry/distribution.h"

#include <algorithm>

namespace luxbench {
namespace {

constexpr std::size_t longestLine = 120;
constexpr std::string_view lineEnd = "\r\n";

/// The standard allows only ASCII, and a long value goes on after [MORE].
std::string keywordLines(std::string keyword)
{
    std::erase_if(keyword, [](unsigned char byte) { return (byte & 0xC0U) == 0x80U; });
    std::ranges::replace_if(keyword, [](unsigned char byte) { return byte >= 0x80U; }, '?');
    std::ranges::replace_if(keyword, isControlCharacter, ' ');
    std::string text;
    for (std::size_t at = 0; at < keyword.size(); at += longestLine) {
        text.append(at == 0 ? "" : "[MORE] ").append(keyword, at, longestLine).append(lineEnd);
    }
    return text;
}

std::string headerOf(const LuminaireFile& file)
{
    std::string text = keywordLines("IESNA:LM-63-2002");
    for (const char* required : {"[TEST]", "[TESTLAB]", "[ISSUEDATE]", "[MANUFAC]"}) {
        const auto isRequired = [required](const std::string& line) { return line.starts_with(required); };
        text += std::ranges::any_of(file.keywords, isRequired) ? "" : keywordLines(required);
    }
    for (const std::string& keyword : file.keywords) {
        text += keywordLines(keyword);
    }
    return text +
           keywordLines("[_CONVERTED] By Luxbench, from " + file.profile.name + " (" + file.format + ")") +
           keywordLines("TILT=NONE");
}

std::string numberLines(const std::vector<double>& numbers)
{
    std::string text;
    std::string line;
    for (const double number : numbers) {
        const std::string word = formatPlain(number, 7);
        if (line.size() + word.size() >= longestLine) {
            text.append(line).append(lineEnd);
            line.clear();
        }
        line.append(line.empty() ? "" : " ").append(word);
    }
    return text.append(line).append(lineEnd);
}

/// From pole to pole, and dark just outside what was measured, so that the engine has no edge to repeat.
std::vector<double> wholeVerticals(const LightProfile& profile)
{
    constexpr double justOutside = 0.01;
    std::vector<double> angles = profile.verticalDegrees;
    if (angles.back() + justOutside < 180.0 && ringMean(profile, angles.size() - 1) > Candelas()) {
        angles.push_back(angles.back() + justOutside);
    }
    if (angles.front() > justOutside && ringMean(profile, 0) > Candelas()) {
        angles.insert(angles.begin(), angles.front() - justOutside);
    }
    if (angles.back() < 180.0) {
        angles.push_back(180.0);
    }
    if (angles.front() > 0.0) {
        angles.insert(angles.begin(), 0.0);
    }
    return angles;
}

bool isAxial(const LightProfile& profile)
{
    const auto secondPlane = profile.candelas.begin() + std::ssize(profile.verticalDegrees);
    return std::equal(secondPlane, profile.candelas.end(), profile.candelas.begin());
}

} // namespace

std::string writeCleanIes(const LuminaireFile& file)
{
    constexpr double absolutePhotometry = -1.0;
    constexpr double typeC = 1.0;
    constexpr double metres = 2.0;
    const LightProfile& profile = file.profile;
    const std::vector<double> verticals = wholeVerticals(profile);
    const std::vector<double> horizontals = isAxial(profile) ? std::vector{0.0} : profile.horizontalDegrees;
    std::string text = headerOf(file);
    text += numberLines({1.0, absolutePhotometry, 1.0, static_cast<double>(verticals.size()),
                         static_cast<double>(horizontals.size()), typeC, metres, file.widthMetres,
                         file.lengthMetres, file.heightMetres});
    text += numberLines({file.ballastFactor, 1.0, file.watts}) + numberLines(verticals) +
            numberLines(horizontals);
    for (const double horizontal : horizontals) {
        std::vector<double> plane(verticals.size());
        std::ranges::transform(verticals, plane.begin(), [&](double vertical) {
            return candelasAt(profile, {Degrees(vertical), Degrees(horizontal)}).value();
        });
        text += numberLines(plane);
    }
    return text;
}

} // namespace luxbench
