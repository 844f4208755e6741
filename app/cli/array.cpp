#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/sizing_inputs.h"
#include "core/advice/placing/arrays.h"

namespace luxbench::cli {
namespace {

using Use = Parameter::Use;

Report array(const Arguments& arguments)
{
    if (!arguments.has("--actor")) {
        throw Refusal("--actor is required");
    }
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const bool isEven = arguments.text("--spacing").find(',') == std::string::npos;
    const Vec2 spacing = isEven ? Vec2::Constant(arguments.number("--spacing"))
                                : Vec2(arguments.numbers("--spacing", 2).data());
    const auto count = [&arguments](const char* flag) {
        return arguments.has(flag) ? countFrom(arguments, flag) : 1;
    };
    reportAnswer(scene,
                 orRefuse(proposeArray(scene, actorsFrom(arguments, "--actor", scene), count("--columns"),
                                       count("--rows"), spacing)),
                 arguments, report);
    return report;
}

} // namespace

Command arrayCommand()
{
    return {"array",
            "Copies of actors in a row or a grid",
            {sceneParameter(),
             {"--actor", "LABEL", "What to repeat", Use::Repeated},
             {"--columns", "N", "How many along X, the original included (1)"},
             {"--rows", "N", "How many along Y (1)"},
             {"--spacing", "CM|X,Y", "From one to the next", Use::Required},
             outputParameter()},
            array};
}

} // namespace luxbench::cli
