#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/sizing_inputs.h"
#include "core/advice/radii/level_radii.h"
#include "core/solver/solve.h"

namespace luxbench::cli {
namespace {

using Use = Parameter::Use;

Report radii(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const Lux card =
        arguments.has("--card-lux")
            ? Lux(arguments.positiveNumber("--card-lux"))
            : statisticsOnFloor(solveGrid(lightFieldOf(scene), gridOf(scene.workPlane)).value_or(LuxMap()),
                                scene.workPlane)
                  .mean;
    const RadiiAnswer answer = orRefuse(proposeRadii(scene, lightsFrom(arguments, scene), card));
    report.json = {{"invisible_lux", answer.invisibleLoss.value()},
                   {"overlap_before", {{"mean", answer.before.mean}, {"max", answer.before.most}}},
                   {"overlap_after", {{"mean", answer.after.mean}, {"max", answer.after.most}}}};
    reportAnswer(scene, answer, arguments, report);
    return report;
}

} // namespace

Command radiiCommand()
{
    return {"radii",
            "The smallest radii that lose nothing visible at the scene's exposure",
            {sceneParameter(),
             {"--light", "LABEL", "A light that may change (all that are not locked)", Use::Repeated},
             {"--card-lux", "LUX", "The light that auto exposure adapts to (the work plane's mean)"},
             outputParameter()},
            radii};
}

} // namespace luxbench::cli
