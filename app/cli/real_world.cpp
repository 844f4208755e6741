#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/sizing_inputs.h"
#include "core/base/text.h"
#include "core/engine/units.h"
#include "core/sizing/datasheet.h"
#include "core/sizing/daylight.h"
#include "core/sizing/photograph.h"

#include <fmt/format.h>

// From meter readings, datasheets and photographs to the engine's numbers.
namespace luxbench::cli {
namespace {

using Use = Parameter::Use;

/// What to type in either unit; null for a light that has none.
Json brightnessOf(const Light& light, const EngineVersion& engine)
{
    const auto in = [&](IntensityUnit unit) {
        const Result<Light> converted = convertedTo(light, unit, engine);
        return converted ? Json(converted->intensity) : Json();
    };
    return {{"candelas", in(IntensityUnit::Candelas)}, {"lumens", in(IntensityUnit::Lumens)}};
}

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

LampShape shapeFrom(const Arguments& arguments)
{
    const std::string shape = replaced(lowerCase(arguments.text("SHAPE")), "rect", "panel");
    const auto found = std::ranges::find(lampShapeKeys, shape);
    if (found == lampShapeKeys.end()) {
        throw Refusal("SHAPE must be point, spot, panel or tube");
    }
    return static_cast<LampShape>(found - lampShapeKeys.begin());
}

Report datasheet(const Arguments& arguments)
{
    const Datasheet sheet{.shape = shapeFrom(arguments),
                          .peak = positiveIfGiven<Candelas>(arguments, "--candelas"),
                          .flux = positiveIfGiven<Lumens>(arguments, "--lumens"),
                          .luminance = positiveIfGiven<Nits>(arguments, "--nits"),
                          .beamAngle = positiveIfGiven<Degrees>(arguments, "--beam"),
                          .fieldAngle = positiveIfGiven<Degrees>(arguments, "--field"),
                          .width = positiveIfGiven<Centimetres>(arguments, "--width"),
                          .height = positiveIfGiven<Centimetres>(arguments, "--height"),
                          .length = positiveIfGiven<Centimetres>(arguments, "--length")};
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const ActorIds lights = actorsFrom(arguments, "--light", scene);
    for (const ActorId id : lights) {
        if (scene.find(id)->kind() != static_cast<ActorKind>(lightKindOf(sheet.shape))) {
            throw Refusal(
                fmt::format("--light: \"{}\" is not that kind of light", excerpt(scene.find(id)->label)));
        }
    }
    const DatasheetAnswer answer = orRefuse(proposeFromDatasheet(scene, sheet, lights));
    const Light& light = answer.match.light;
    report.json = brightnessOf(light, scene.engine());
    report.json.update(
        {{"inner_cone", light.kind == LightKind::Spot ? Json(light.innerCone.value()) : Json()},
         {"outer_cone", light.kind == LightKind::Spot ? Json(light.outerCone.value()) : Json()},
         {"emitted_lumens", answer.match.flux.value()},
         {"peak_candelas", answer.match.peak.value()}});
    reportAnswer(scene, answer, arguments, report);
    return report;
}

/// "1/60" or "2s" is a time, and a bare number the engine's Shutter Speed.
double shutterFrom(const Arguments& arguments)
{
    std::string text(trimmed(arguments.text("--shutter")));
    const bool isTime = text.ends_with('s') || text.find('/') != std::string::npos;
    text.resize(text.size() - (text.ends_with('s') ? 1 : 0));
    const std::vector<std::string_view> parts = split(text, '/');
    const double top = orRefuse(parseTypedNumber(parts.front()), "--shutter");
    const double bottom = parts.size() == 2 ? orRefuse(parseTypedNumber(parts.back()), "--shutter") : 1.0;
    if (parts.size() > 2 || top <= 0.0 || bottom <= 0.0 || (!isTime && top < 1.0)) {
        throw Refusal("--shutter must be like 1/60, 60 (the same) or 0.5s");
    }
    return isTime ? bottom / top : top;
}

Report photo(const Arguments& arguments)
{
    const CameraSettings camera{arguments.positiveNumber("--aperture"), shutterFrom(arguments),
                                arguments.positiveNumber("--iso")};
    const std::string grey = lowerCase(arguments.text("--middle-grey"));
    if (!grey.empty() && grey != "compensation" && grey != "light") {
        throw Refusal("--middle-grey must be compensation or light");
    }
    if (arguments.has("--key") && !arguments.has("--distance")) {
        throw Refusal("--key needs its --distance");
    }
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const PhotographReading reading = readPhotograph(camera, scene.project);
    report.json = {{"ev100", reading.ev100.value()},
                   {"white_point", reading.whitePoint.value()},
                   {"incident_lux", reading.incident.value()},
                   {"grey_card", reading.greyCard},
                   {"grey_card_at_default_bias", reading.greyCardAtDefault},
                   {"middle_grey_bias", reading.compensation.value()},
                   {"middle_grey_lux", reading.middleGrey.value()},
                   {"stops_under_sunny_16", reading.underSunny16.value()},
                   {"key", Json()}};
    std::vector<std::string> pairs;
    for (const CameraSettings& other : equivalentExposures(camera)) {
        report.json["equivalents"].push_back(
            {{"aperture", other.fStop}, {"shutter_speed", other.shutterSpeedPerSecond}});
        pairs.push_back(
            fmt::format("f/{} {}", formatPlain(other.fStop), formatShutter(other.shutterSpeedPerSecond)));
    }
    report.text =
        fmt::format("{}\n{} So does {} lx.\nThe same exposure: {}.\n{}\n", describeVolume(reading).english(),
                    describeGreyCard(reading).english(), formatPlain(reading.middleGrey.value(), 4),
                    fmt::join(pairs, ", "), describeSunny16(camera, reading).english());

    Proposal proposal{scene};
    setManualExposure(proposal.scene, camera, grey == "compensation" ? reading.compensation : Stops());
    if (const std::optional<Centimetres> distance = positiveIfGiven<Centimetres>(arguments, "--distance")) {
        const Actor* named =
            arguments.has("--key") ? &actorNamed(scene, arguments.text("--key"), "--key") : nullptr;
        if (named != nullptr && !named->isLocalLight()) {
            throw Refusal("--key must name a point, spot or rect light");
        }
        const KeyAnswer key = orRefuse(proposeKey(proposal.scene, named != nullptr ? named->id : 0, *distance,
                                                  grey == "light" ? reading.middleGrey : reading.incident));
        proposal = key.proposal;
        report.json["key"] = brightnessOf(*proposal.scene.find(key.key)->light(), scene.engine());
        report.text += formatTable({{key.sentence.english()}});
    }
    report.text += "\n";
    reportProposal(scene, proposal, arguments, report);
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

Command datasheetCommand()
{
    return {"datasheet",
            "The intensity and cones that match a real lamp",
            {{"SHAPE", "point|spot|panel|tube", "The kind of lamp", Use::Required},
             sceneParameter(Use::Optional),
             {"--lumens", "LM", "Its flux"},
             {"--candelas", "CD", "Its peak intensity, which counts before the flux"},
             {"--nits", "NITS", "A panel's luminance"},
             {"--beam", "DEGREES", "A spot's whole width at half the peak"},
             {"--field", "DEGREES", "Its whole width at a tenth"},
             {"--width", "CM", "Of a panel"},
             {"--height", "CM", "Of a panel"},
             {"--length", "CM", "Of a tube"},
             {"--light", "LABEL", "A light of the scene to set (a new one)", Use::Repeated},
             outputParameter()},
            datasheet};
}

Command photoCommand()
{
    return {"photo",
            "EV100, lux, the manual volume and the key light that reproduce a photograph",
            {sceneParameter(Use::Optional),
             {"--aperture", "F", "The f-number", Use::Required},
             {"--shutter", "TIME", "Such as 1/60 or 2s", Use::Required},
             {"--iso", "ISO", "The sensitivity", Use::Required},
             {"--distance", "CM", "From the key to the subject"},
             {"--key", "LABEL", "The key light (a new 30° spot)"},
             {"--middle-grey", "compensation|light", "Put a grey card on 0.18 by this means"},
             outputParameter()},
            photo};
}

} // namespace luxbench::cli
