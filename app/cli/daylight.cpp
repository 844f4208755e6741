#include "core/advice/real_world/daylight.h"

#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/sizing_inputs.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

using Use = Parameter::Use;

Report daylight(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    DaylightRequest request{Lux(arguments.number("--sun-lux")), Lux(arguments.number("--shade-lux")),
                            arguments.has("--facing-sun")};
    if (arguments.has("--elevation")) {
        request.elevation = Degrees(arguments.number("--elevation"));
        if (*request.elevation < Degrees() || *request.elevation > Degrees(90.0)) {
            throw Refusal("--elevation must be from 0 to 90");
        }
    }
    const DaylightAnswer answer = orRefuse(calibrateDaylight(scene, request));
    const Rgb weights = luminanceWeightsOf(scene.engine());
    report.json = {{"sun_intensity", answer.sunIntensity},
                   {"sky_intensity", answer.skyIntensity ? Json(*answer.skyIntensity) : Json()},
                   {"transmittance", answer.transmittance},
                   {"luminance_weights", {weights[0], weights[1], weights[2]}},
                   {"by_elevation", Json::array()}};
    reportAnswer(scene, answer, arguments, report);
    if (const Actor* sun = answer.proposal.scene.find(answer.sun)) {
        std::vector<std::vector<std::string>> rows{
            {"Elevation", "Facing the sun", "On the ground", "Colour"}};
        for (const double degrees : {0, 2, 5, 10, 20, 30, 45, 60, 90}) {
            const SunSample sample = sunAt(answer.proposal.scene, *sun, Degrees(degrees));
            const Rgb& colour = sample.colour;
            report.json["by_elevation"].push_back({{"elevation", degrees},
                                                   {"facing_lux", sample.facingSun.value()},
                                                   {"ground_lux", sample.onGround.value()},
                                                   {"colour", {colour[0], colour[1], colour[2]}}});
            rows.push_back({formatPlain(degrees), formatReadable(sample.facingSun.value()),
                            formatReadable(sample.onGround.value()),
                            fmt::format("{:.3f} {:.3f} {:.3f}", colour[0], colour[1], colour[2])});
        }
        report.text += "\n" + formatTable(rows);
    }
    return report;
}

} // namespace

Command daylightCommand()
{
    return {"daylight",
            "The sun's and the sky light's Intensity, from lux in the sun and in the shade",
            {sceneParameter(Use::Optional),
             {"--sun-lux", "LUX", "In the open, from sun and sky together", Use::Required},
             {"--shade-lux", "LUX", "The same with only the sun hidden", Use::Required},
             {"--elevation", "DEGREES", "Of the sun (as in the scene, or 46)"},
             {"--facing-sun", "", "The meter faces the sun, and not up", Use::Switch},
             outputParameter()},
            daylight};
}

} // namespace luxbench::cli
