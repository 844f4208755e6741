#include "core/migration/compare.h"

#include "app/cli/changes.h"
#include "app/cli/inputs.h"

#include <algorithm>

namespace luxbench::cli {
namespace {

/// The second scene is read like the first, under the same settings unless it has flags of its own.
Arguments argumentsForAfter(const Arguments& arguments)
{
    Arguments after = arguments;
    after.values["SCENE"] = arguments.all("AFTER");
    if (arguments.has("--after-ini")) {
        after.values["--extended-range"].clear();
    }
    for (const std::string name : {"engine", "extended-range", "ini"}) {
        if (arguments.has("--after-" + name)) {
            after.values["--" + name] = arguments.all("--after-" + name);
        }
    }
    return after;
}

Report compare(const Arguments& arguments)
{
    if (arguments.text("SCENE") == "-" && arguments.text("AFTER") == "-") {
        throw Refusal("only one of the scenes can be standard input");
    }
    Report report;
    const Scene before = sceneFrom(arguments, report.warnings);
    Messages more;
    const Scene after = sceneFrom(argumentsForAfter(arguments), more);
    for (const Message& warning : more) {
        if (std::ranges::count(report.warnings, warning.english(), &Message::english) == 0) {
            report.warnings.push_back(warning);
        }
    }
    const SceneDifference difference = compareScenes(before, after);
    report.json["summary"] = difference.summary.english();
    report.text = formatTable({{difference.summary.english()}});
    reportChanges(difference.changes, report);
    return report;
}

} // namespace

Command compareCommand()
{
    return {"compare",
            "Which lights and which exposure differ between two scenes, in stops",
            {sceneParameter(),
             {"AFTER", "FILE", "The later scene", Parameter::Use::Required},
             {"--after-engine", "VERSION", "--engine, for AFTER alone"},
             {"--after-extended-range", "on|off", "--extended-range, for AFTER alone"},
             {"--after-ini", "FILE", "--ini, for AFTER alone"}},
            compare};
}

} // namespace luxbench::cli
