#include "app/cli/transport_flags.h"

#include "app/cli/inputs.h"

#include <fmt/format.h>

#include <cmath>

namespace luxbench::cli {
namespace {

bool isCount(double number)
{
    return number >= 1.0 && number == std::floor(number);
}

} // namespace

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

std::vector<Parameter> withTransportParameters(std::vector<Parameter> parameters)
{
    parameters.insert(
        parameters.end(),
        {{"--shadows", "on|off", "Whether shapes cast shadows (the project's setting, or on)"},
         {"--bounce", "on|off", "Whether light bounces off shapes (the project's setting, or off)"},
         {"--sky", "on|off", "Whether sky lights count (on)"},
         {"--albedo", "A", "For shapes with none of their own (the project's setting, or 0.18)"},
         {"--threads", "N", "How many cores to use (all)"}});
    return parameters;
}

Transport transportFrom(const Arguments& arguments, Transport transport)
{
    if (arguments.has("--shadows")) {
        transport.hasShadows = arguments.isOn("--shadows");
    }
    if (arguments.has("--bounce")) {
        transport.hasBounce = arguments.isOn("--bounce");
    }
    if (arguments.has("--sky")) {
        transport.hasSky = arguments.isOn("--sky");
    }
    if (arguments.has("--albedo")) {
        const double albedo = arguments.number("--albedo");
        if (albedo < 0.0 || albedo > 1.0) {
            throw Refusal("--albedo must be from 0 to 1");
        }
        transport.defaultAlbedo = Fraction(albedo);
    }
    return transport;
}

int threadsFrom(const Arguments& arguments)
{
    if (!arguments.has("--threads")) {
        return 0;
    }
    const double threads = arguments.number("--threads");
    if (!isCount(threads)) {
        throw Refusal("--threads must be a whole number from 1");
    }
    return static_cast<int>(std::min(threads, 4096.0));
}

} // namespace luxbench::cli
