#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/output_file.h"
#include "core/formats/scene_output.h"

namespace luxbench::cli {
namespace {

const OutputFormat& formatFrom(const Arguments& arguments)
{
    if (!arguments.has("--format") && arguments.has("--output")) {
        return *orRefuse(outputFormatFor(arguments.text("--output")));
    }
    const OutputFormat& format = *orRefuse(
        findOutputFormat(arguments.has("--format") ? arguments.text("--format") : "t3d"), "--format");
    if (!format.isText && !arguments.has("--output")) {
        throw Refusal("--format " + std::string(format.key) + " is not text, so it needs -o");
    }
    return format;
}

Report exportScene(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const OutputFormat& format = formatFrom(arguments);
    Output output = orRefuse(outputFor(scene, format, arguments.text("--output")));
    if (arguments.has("--output")) {
        append(report.warnings, writeOutputFile(arguments, output, format));
        report.json["output"] = arguments.text("--output");
        return report;
    }
    append(report.warnings, output.notes);
    report.json[std::string(format.key)] = output.text;
    report.text = std::move(output.text);
    return report;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "A scene as text or a script for the editor, for another tool, or as a project file",
            {sceneParameter(),
             outputParameter(),
             {"--format", "NAME",
              outputFormatKeys() + " (by the extension of -o, or else t3d on standard output)"}},
            exportScene};
}

} // namespace luxbench::cli
