#include "app/cli/inputs.h"
#include "core/advice/radii/radius_advice.h"
#include "core/base/numbers.h"
#include "core/engine/falloff.h"

#include <fmt/format.h>

namespace luxbench::cli {
namespace {

Report radius(const Arguments& arguments)
{
    checkSettings(arguments);
    const bool isForSubject =
        arguments.has("--distance") && !arguments.has("--candelas") && !arguments.has("--max-loss");
    const bool isForLoss = arguments.has("--candelas") && arguments.has("--max-loss") &&
                           !arguments.has("--distance") && !arguments.has("--keep");
    Centimetres result;
    std::string effect;
    if (isForSubject) {
        const Centimetres distance(arguments.positiveNumber("--distance"));
        const Fraction kept =
            arguments.has("--keep") ? Fraction(arguments.number("--keep")) : defaultKeptShare;
        if (kept <= Fraction(0.0) || kept >= Fraction(1.0)) {
            throw Refusal(
                "--keep must be above 0 and below 1, such as 0.9: no radius keeps all of the light");
        }
        result = radiusKeeping(kept, distance);
        effect = fmt::format("keeps {}% of the light at {} cm", formatPlain(100.0 * kept.value()),
                             formatPlain(distance.value()));
    } else if (isForLoss) {
        const Lux loss(arguments.positiveNumber("--max-loss"));
        result = radiusLosingAtMost(loss, Candelas(arguments.positiveNumber("--candelas")));
        effect = fmt::format("takes away at most {} lx at any distance", formatPlain(loss.value()));
    } else {
        throw Refusal("give either --distance (and perhaps --keep), or --candelas and --max-loss");
    }
    return {.json = {{"radius", result.value()}},
            .text =
                fmt::format("An Attenuation Radius of {} cm {}.\n", formatPlain(result.value(), 5), effect)};
}

} // namespace

Command radiusCommand()
{
    return {"radius",
            "The attenuation radius that lights a subject, or that loses no more than so many lux",
            {{"--distance", "CM", "From the light to the subject"},
             {"--keep", "FRACTION", "The share of its light that the subject keeps (0.9)"},
             {"--candelas", "CD", "The light's real peak intensity"},
             {"--max-loss", "LUX", "The most that the radius may take away anywhere"}},
            radius};
}

} // namespace luxbench::cli
