#include "app/cli/inputs.h"
#include "app/cli/meter_flags.h"
#include "app/cli/output_file.h"
#include "app/cli/transport_flags.h"
#include "core/advice/readouts/light_notes.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/metering/meter_text.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

using MeterRows = std::vector<std::vector<std::string>>;

Json meterJsonOf(const Vec3& point)
{
    return {point.x(), point.y(), point.z()};
}

Json meterJsonOf(std::optional<double> number)
{
    return number ? Json(*number) : Json();
}

std::string normalisedText(std::optional<double> normalised)
{
    return normalised ? fmt::format("{:.3f}", *normalised) : "-";
}

/// Each of these adds to a meter's JSON, and returns its table.
MeterRows describeSingle(Json& json, const MeterReading& reading, const Scene& scene)
{
    json["location"] = meterJsonOf(reading.actor.transform.location);
    json["direction"] = meterJsonOf(forwardOf(reading.actor.transform.rotation));
    json["smoothed"] = reading.raw; // At rest, it has caught up.
    if (!readsLux(reading.meter())) {
        return {};
    }
    json["lights"] = Json::array();
    MeterRows rows{{"Light", "lx", "Share", "Stops"}};
    for (const LightShare& share : reading.shares) {
        const std::string name = nameOf(share, scene).english();
        json["lights"].push_back({{"label", name},
                                  {"lux", share.lux.value()},
                                  {"share", share.share.value()},
                                  {"stops", share.fromBrightest.value()}});
        rows.push_back({name, formatPlain(share.lux.value(), 4),
                        fmt::format("{:.1f}%", 100.0 * share.share.value()),
                        formatSigned(share.fromBrightest.value())});
    }
    return rows;
}

MeterRows describePath(Json& json, const PathReading& path, const Meter& meter, bool listsSamples)
{
    const Thresholds thresholds = thresholdsOf(meter);
    json.update({{"length", path.length().value()},
                 {"seconds", path.samples.back().seconds},
                 {"lit_above", thresholds.litAbove},
                 {"hidden_below", thresholds.hiddenBelow},
                 {"crossings", Json::array()}});
    MeterRows rows{{"Distance", "Seconds", "From", "To"}};
    for (const Crossing& crossing : path.crossings) {
        json["crossings"].push_back({{"distance", crossing.distance.value()},
                                     {"seconds", crossing.seconds},
                                     {"location", meterJsonOf(crossing.point)},
                                     {"from", keyOf(crossing.from)},
                                     {"to", keyOf(crossing.to)}});
        rows.push_back({fmt::format("{:.1f}", crossing.distance.value()),
                        fmt::format("{:.2f}", crossing.seconds), std::string(keyOf(crossing.from)),
                        std::string(keyOf(crossing.to))});
    }
    for (const PathStretch& stretch : path.stretches) {
        json["stretches"].push_back({{"state", keyOf(stretch.visibility)},
                                     {"from", stretch.from.value()},
                                     {"to", stretch.to.value()}});
    }
    for (const PathSample& sample : listsSamples ? std::span(path.samples) : std::span<const PathSample>()) {
        json["samples"].push_back({{"distance", sample.distance.value()},
                                   {"seconds", sample.seconds},
                                   {"location", meterJsonOf(sample.point)},
                                   {"raw", sample.raw},
                                   {"normalised", meterJsonOf(sample.normalised)},
                                   {"smoothed", sample.smoothed},
                                   {"smoothed_normalised", meterJsonOf(sample.smoothedNormalised)}});
    }
    return rows;
}

Json commonJsonOf(const MeterReading& reading)
{
    const Meter& meter = reading.meter();
    Json json{{"label", reading.actor.label},
              {"kind", reading.path   ? "path"
                       : reading.zone ? "zone"
                                      : "meter"},
              {"sensor", sensorNames.at(readsLux(meter) ? 0 : static_cast<std::size_t>(meter.sensor))},
              {"unit", readsLux(meter) ? "lx" : "cd/m2"},
              {"summary", summaryOf(reading).english()},
              {"raw", reading.raw},
              {"normalised", meterJsonOf(reading.normalised())},
              {"calibration", {reading.calibration.lowest, reading.calibration.highest}}};
    if (reading.path || reading.zone) {
        json.update({{"mean", reading.raw}, {"min", reading.seen.lowest}, {"max", reading.seen.highest}});
    }
    if (reading.zone) {
        json["uniformity"] = statisticsOf(reading.zone->lux).uniformity();
    }
    return json;
}

void describeMeters(Report& report, std::span<const MeterReading> readings, const Scene& scene, bool isBrief)
{
    MeterRows overview{{"Meter", "Sensor", "0 to 1", "Reading"}};
    std::string details;
    report.json["meters"] = Json::array();
    for (const MeterReading& reading : readings) {
        Json json = commonJsonOf(reading);
        const MeterRows rows = reading.path   ? describePath(json, *reading.path, reading.meter(), !isBrief)
                               : reading.zone ? MeterRows()
                                              : describeSingle(json, reading, scene);
        overview.push_back({reading.actor.label, json["sensor"].get<std::string>(),
                            normalisedText(reading.normalised()), summaryOf(reading).english()});
        if (rows.size() > 1 && !isBrief) {
            details += "\n" + formatTable({{reading.actor.label}}) + formatTable(rows);
        }
        report.json["meters"].push_back(std::move(json));
    }
    report.text = readings.empty() ? "" : formatTable(overview) + details + "\n";
}

Report meters(const Arguments& arguments)
{
    const std::string output = arguments.text("--output");
    if (arguments.has("--output") && extensionOf(output) != ".csv") {
        throw Refusal("-o: readings are written as .csv");
    }
    Report report;
    const SolveOptions options{.threads = threadsFrom(arguments)};
    Scene scene = sceneFrom(arguments, report.warnings);
    scene.transport = transportFrom(arguments, scene.transport);
    append(report.warnings, summariseSceneNotes(scene));
    const LightField field = lightFieldOf(scene);

    const std::vector<Actor> actors = metersFrom(arguments, scene, field);
    std::vector<MeterReading> readings = readMeters(field, actors, options, pathStepFrom(arguments, actors))
                                             .value_or(std::vector<MeterReading>());
    keepNamed(readings, arguments);
    if (readings.empty()) {
        report.warnings.push_back(
            Message::verbatim("The scene has no meters. Place one with --at, --path or --zone."));
    }
    for (const MeterReading& reading : readings) {
        if (const Message caution = cautionAbout(reading, field); !caution.isEmpty()) {
            report.warnings.push_back(translatable("core", "%1: %2").arg(reading.actor.label).arg(caution));
        }
    }
    describeMeters(report, readings, scene, arguments.has("--summary"));
    report.json["includes"] = coverageOf(field).english();
    report.json["coverage"] = coverageJson(scene);
    report.text += coverageOf(field).english() + ".\n";
    if (arguments.has("--output")) {
        const std::string table = readingsAsCsv(readings);
        append(report.warnings,
               writeOutputFile(arguments, table, [&] { return writeFileAtomically(output, table); }));
    }
    return report;
}

} // namespace

Command metersCommand()
{
    std::vector<Parameter> parameters{
        sceneParameter(),
        {"-o,--output", "FILE.csv", "Write every reading, path sample and zone cell"},
        {"--summary", "", "Leave out the details of each meter", Parameter::Use::Switch}};
    std::ranges::move(meterParameters(), std::back_inserter(parameters));
    return {"meters", "What the scene's meters, paths and zones read, or ones placed by flags",
            withTransportParameters(parameters), meters};
}

} // namespace luxbench::cli
