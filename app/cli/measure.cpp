#include "app/cli/inputs.h"
#include "core/base/numbers.h"
#include "core/scene/light_notes.h"
#include "core/solver/solve.h"

#include <fmt/format.h>

#include <cmath>

namespace luxbench::cli {
namespace {

bool isCount(double number)
{
    return number >= 1.0 && number == std::floor(number);
}

Vec3 normalFrom(const Arguments& arguments)
{
    const Vec3 normal = vectorFrom(arguments, "--normal", Vec3::UnitZ());
    if (normal.norm() == 0.0) {
        throw Refusal("--normal has no direction");
    }
    return normal.normalized();
}

Grid gridFrom(const Arguments& arguments)
{
    const std::vector<double> numbers = arguments.numbers("--grid", 7);
    if (!isCount(numbers[5]) || !isCount(numbers[6])) {
        throw Refusal("--grid: NX and NY must be whole numbers from 1");
    }
    if (numbers[5] * numbers[6] > static_cast<double>(mostGridCells)) {
        throw Refusal(fmt::format("--grid: NX times NY is over the limit of {} cells", mostGridCells));
    }
    Grid grid = levelGrid({numbers[0], numbers[1]}, {numbers[2], numbers[3]}, Centimetres(numbers[4]),
                          static_cast<int>(numbers[5]), static_cast<int>(numbers[6]));
    grid.normal = normalFrom(arguments);
    return grid;
}

std::vector<Probe> probesFrom(const Arguments& arguments)
{
    if (arguments.has("--at")) {
        return {{vectorFrom(arguments, "--at", Vec3::Zero()), normalFrom(arguments)}};
    }
    if (arguments.has("--normal")) {
        throw Refusal("--normal does not go with --points, whose rows have their own");
    }
    const std::string path = arguments.text("--points");
    return orRefuse(inFile(readProbes(textFrom(path)), path));
}

int threadsFrom(const Arguments& arguments)
{
    const double threads = arguments.has("--threads") ? arguments.number("--threads") : 0.0;
    if (arguments.has("--threads") && !isCount(threads)) {
        throw Refusal("--threads must be a whole number from 1");
    }
    return static_cast<int>(std::min(threads, 4096.0));
}

/// A scene holds no shapes, so nothing can cast a shadow or bounce light.
void checkTransport(const Arguments& arguments, Messages& warnings)
{
    if (arguments.has("--bounce") && arguments.isOn("--bounce")) {
        throw Refusal("--bounce on is not available: this version reads no shapes for light to bounce off");
    }
    if (arguments.has("--shadows") && arguments.isOn("--shadows")) {
        warnings.push_back(Message::verbatim("--shadows on has no effect: this version reads no shapes."));
    }
}

Report measure(const Arguments& arguments)
{
    if (std::ranges::count_if(std::array{"--at", "--points", "--grid"},
                              [&](const char* name) { return arguments.has(name); }) != 1) {
        throw Refusal("give one of --at, --points and --grid");
    }
    Report report;
    checkTransport(arguments, report.warnings);
    const int threads = threadsFrom(arguments);
    const std::optional<Grid> grid =
        arguments.has("--grid") ? std::optional(gridFrom(arguments)) : std::nullopt;
    const std::vector<Probe> probes = grid ? std::vector<Probe>() : probesFrom(arguments);
    const Scene scene = sceneFrom(arguments, report.warnings);
    append(report.warnings, summariseNotes(scene.actors, scene.engine()));

    const LightField field = lightFieldOf(scene);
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
                        {"includes", coverageOf(field).english()}});
    report.text += fmt::format(
        "mean {} lx, min {}, max {}, uniformity {}\n{}.\n", formatPlain(statistics.mean.value(), 5),
        formatPlain(statistics.least.value(), 5), formatPlain(statistics.most.value(), 5),
        formatPlain(statistics.uniformity(), 3), coverageOf(field).english());
    return report;
}

} // namespace

Command measureCommand()
{
    return {"measure",
            "Direct lux at a point, at the points in a file, or over a grid",
            {sceneParameter(),
             {"--at", "X,Y,Z", "One point"},
             {"--normal", "X,Y,Z", "The way the meter faces, with --at or --grid (up)"},
             {"--points", "FILE", "Rows of x y z nx ny nz"},
             {"--grid", "X0,Y0,X1,Y1,Z,NX,NY", "Cell centres, X fastest"},
             {"--shadows", "on|off", "Makes no difference, as no shapes are read"},
             {"--bounce", "off", "Only off is available"},
             {"--threads", "N", "How many cores to use (all)"},
             {"--summary", "", "Leave out the single readings", Parameter::Use::Switch}},
            measure};
}

} // namespace luxbench::cli
