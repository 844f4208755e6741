#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/sizing_inputs.h"
#include "core/advice/real_world/daylight.h"
#include "core/advice/real_world/time_of_day.h"

#include <fmt/format.h>

#include <charconv>

namespace luxbench::cli {
namespace {

/// Whole numbers with `separator` between them; the missing last ones are 0.
std::array<int, 3> partsOfFlag(const Arguments& arguments, const std::string& flag, char separator,
                               int minCount, std::string_view form)
{
    const std::string text = arguments.text(flag);
    std::array<int, 3> parts{};
    const char* at = text.data();
    const char* end = at + text.size();
    int count = 0;
    for (int& part : parts) {
        const auto [next, error] = std::from_chars(at, end, part);
        if (error != std::errc() || part < 0) {
            break;
        }
        if (++count >= minCount && next == end) {
            return parts;
        }
        if (next == end || *next != separator) {
            break;
        }
        at = next + 1;
    }
    throw Refusal(fmt::format("{} must be like {}", flag, form));
}

Site siteFrom(const Arguments& arguments)
{
    const auto [year, month, day] = partsOfFlag(arguments, "--date", '-', 3, "2024-06-21");
    const auto [hours, minutes, seconds] = partsOfFlag(arguments, "--time", ':', 2, "14:30 or 14:30:15");
    const Site site{Degrees(arguments.number("--latitude")),
                    Degrees(arguments.number("--longitude")),
                    arguments.number("--utc-offset"),
                    Degrees(arguments.has("--north") ? arguments.number("--north") : 0.0),
                    year,
                    month,
                    day,
                    hours + minutes / 60.0 + seconds / 3600.0};
    if (!site.isValid() || minutes > 59 || seconds > 59) {
        throw Refusal(
            "there is no such place or time: --latitude is within 90, --longitude within 180, --utc-offset within 14 and --north within 360, and the date and time must exist");
    }
    return site;
}

Report sun(const Arguments& arguments)
{
    Report report;
    const Site site = siteFrom(arguments);
    const Scene scene = sceneFrom(arguments, report.warnings);
    const SunPosition position = sunPositionAt(site);
    const Rotator rotation = sunRotationAt(site);
    Answer answer{
        {scene, {}},
        Message::verbatim(fmt::format(
            "The sun is at an elevation of {:.2f}° and an azimuth of {:.2f}°: pitch {:.2f}, yaw {:.2f}.",
            position.elevation.value(), position.azimuth.value(), rotation.pitch.value(),
            rotation.yaw.value()))};
    Scene& turned = answer.proposal.scene;
    turned.site = site;
    if (sunOf(turned) == nullptr) {
        addDaylight(turned);
    }
    placeSun(turned, site);
    report.json = {{"elevation", position.elevation.value()},
                   {"azimuth", position.azimuth.value()},
                   {"rotation", {rotation.pitch.value(), rotation.yaw.value(), 0.0}},
                   {"lux", luxInTheOpen(turned).value()}};
    reportAnswer(scene, answer, arguments, report);
    return report;
}

} // namespace

Command sunCommand()
{
    using enum Parameter::Use;
    return {"sun",
            "Turn the sun for a place and a time; a scene with none gets whole daylight",
            {sceneParameter(Optional),
             {"--latitude", "DEGREES", "North is positive", Required},
             {"--longitude", "DEGREES", "East is positive", Required},
             {"--date", "YYYY-MM-DD", "The local date", Required},
             {"--time", "HH:MM[:SS]", "On the local clock", Required},
             {"--utc-offset", "HOURS", "Of that clock, with any daylight saving", Required},
             {"--north", "DEGREES", "The yaw that points north (0, which is +X)"},
             outputParameter()},
            sun};
}

} // namespace luxbench::cli
