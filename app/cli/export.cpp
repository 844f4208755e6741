#include "app/cli/inputs.h"
#include "core/formats/scene_file.h"
#include "core/formats/t3d/t3d.h"

namespace luxbench::cli {
namespace {

Report exportScene(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    if (arguments.has("--output")) {
        append(report.warnings, orRefuse(saveScene(scene, arguments.text("--output"))));
        report.json["output"] = arguments.text("--output");
        return report;
    }
    T3dExport exported = writeT3d(scene);
    append(report.warnings, exported.notes);
    report.json["t3d"] = exported.text;
    report.text = std::move(exported.text);
    return report;
}

} // namespace

Command exportCommand()
{
    return {"export",
            "A scene as T3D that pastes into the editor, or as a project file",
            {sceneParameter(), {"-o,--output", "FILE", "A .t3d or .luxbench file (T3D on standard output)"}},
            exportScene};
}

} // namespace luxbench::cli
