#include "app/cli/inputs.h"
#include "app/cli/transport_flags.h"
#include "core/advice/readouts/light_notes.h"
#include "core/base/numbers.h"
#include "core/formats/points/points_file.h"
#include "core/solver/solve.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

std::vector<Probe> probesFrom(const Arguments& arguments, Messages& warnings)
{
    if (arguments.has("--at")) {
        return {{vectorFrom(arguments, "--at", Vec3::Zero()), normalFrom(arguments)}};
    }
    if (arguments.has("--normal")) {
        throw Refusal("--normal does not go with --points, whose rows have their own");
    }
    const std::string path = arguments.text("--points");
    const ProbeTable table = orRefuse(inFile(readProbeTable(textFrom(path, arguments, warnings), {}), path));
    append(warnings, table.notes);
    return table.probes();
}

Report measure(const Arguments& arguments)
{
    if (std::ranges::count_if(std::array{"--at", "--points", "--grid"},
                              [&](const char* name) { return arguments.has(name); }) != 1) {
        throw Refusal("give one of --at, --points and --grid");
    }
    Report report;
    const int threads = threadsFrom(arguments);
    const std::optional<Grid> grid =
        arguments.has("--grid") ? std::optional(gridFrom(arguments)) : std::nullopt;
    const std::vector<Probe> probes = grid ? std::vector<Probe>() : probesFrom(arguments, report.warnings);
    Scene scene = sceneFrom(arguments, report.warnings);
    scene.transport = transportFrom(arguments, scene.transport);
    append(report.warnings, summariseSceneNotes(scene));

    const LightField field = lightFieldOf(scene);
    if (field.hasBounce && !field.geometry) {
        report.warnings.push_back(Message::verbatim("Bounce adds nothing: the scene has no shapes."));
    }
    const std::vector<double> lux = grid
                                        ? solveGrid(field, *grid, {.threads = threads}).value_or(LuxMap()).lux
                                        : solveProbes(field, probes, threads);
    const LuxStatistics statistics = statisticsOf(lux);

    if (!arguments.has("--summary") && arguments.has("--json")) {
        report.json["lux"] = lux;
    } else if (!arguments.has("--summary")) {
        report.text = "x\ty\tz\tlux\n";
        for (int index = 0; index < std::ssize(lux); ++index) {
            const auto at = static_cast<std::size_t>(index);
            const int row = grid ? index / grid->columns : 0;
            const Vec3 point = grid ? grid->pointAt(index % grid->columns, row) : probes[at].point;
            report.text += fmt::format("{}\t{}\t{}\t{}\n", formatPlain(point.x()), formatPlain(point.y()),
                                       formatPlain(point.z()), formatPlain(lux[at]));
        }
        report.text += "\n";
    }
    report.json.update({{"mean", statistics.mean.value()},
                        {"min", statistics.least.value()},
                        {"max", statistics.most.value()},
                        {"uniformity", statistics.uniformity()},
                        {"includes", coverageOf(field).english()},
                        {"coverage", coverageJson(scene)}});
    report.text += fmt::format(
        "mean {} lx, min {}, max {}, uniformity {}\n{}.\n", formatPlain(statistics.mean.value(), 5),
        formatPlain(statistics.least.value(), 5), formatPlain(statistics.most.value(), 5),
        formatPlain(statistics.uniformity(), 3), coverageOf(field).english());
    return report;
}

} // namespace

Command measureCommand()
{
    return {
        "measure", "Lux at a point, at the points in a file, or over a grid",
        withTransportParameters({sceneParameter(),
                                 {"--at", "X,Y,Z", "One point"},
                                 {"--normal", "X,Y,Z", "The way the meter faces, with --at or --grid (up)"},
                                 {"--points", "FILE", "Rows of x y z nx ny nz"},
                                 {"--grid", "X0,Y0,X1,Y1,Z,NX,NY", "Cell centres, X fastest"},
                                 {"--summary", "", "Leave out the single readings", Parameter::Use::Switch}}),
        measure};
}

} // namespace luxbench::cli
