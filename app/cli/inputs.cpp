#include "app/cli/inputs.h"

#include "core/base/encoding.h"
#include "core/base/files.h"
#include "core/formats/ini/engine_ini.h"
#include "core/formats/scene_file.h"

#include <iostream>

namespace luxbench::cli {
namespace {

std::string nameOf(const std::string& path)
{
    return path == "-" ? "standard input" : path;
}

std::string bytesFrom(const std::string& path)
{
    return orRefuse(path == "-" ? inFile(readBytes(std::cin), nameOf(path)) : readFile(path));
}

ProjectSettings withFlags(ProjectSettings project, const Arguments& arguments)
{
    if (arguments.has("--engine")) {
        project.engine = orRefuse(findEngine(arguments.text("--engine")), "--engine");
    }
    if (arguments.has("--extended-range")) {
        project.hasExtendedRange = arguments.isOn("--extended-range");
    }
    if (arguments.has("--lens-attenuation")) {
        project.lensAttenuation = arguments.positiveNumber("--lens-attenuation");
    }
    return project;
}

void warnOfAssumptions(const Arguments& arguments, Messages& warnings)
{
    if (!arguments.has("--engine")) {
        warnings.push_back(Message::verbatim("Assuming Unreal " + std::string(newestEngine().name) +
                                             "; set it with --engine."));
    }
    if (!arguments.has("--extended-range") && !arguments.has("--ini")) {
        warnings.push_back(Message::verbatim(
            "Assuming the extended luminance range is on; set it with --extended-range or --ini."));
    }
}

} // namespace

std::vector<Parameter> commonParameters()
{
    return {{"--engine", "VERSION", "4.27, or 5.0 to 5.8"},
            {"--extended-range", "on|off", "The project's Extend default luminance range setting"},
            {"--lens-attenuation", "Q", "r.EyeAdaptation.LensAttenuation"},
            {"--ini", "FILE", "A DefaultEngine.ini to take the project's settings from"},
            {"--json", "", "Print one JSON object", Parameter::Use::Switch}};
}

Parameter sceneParameter(Parameter::Use use)
{
    return {"SCENE", "FILE", "A .luxbench or T3D file, or - for standard input", use};
}

Scene sceneFrom(const Arguments& arguments, Messages& warnings)
{
    std::optional<ProjectSettings> ini;
    if (arguments.has("--ini")) {
        const std::string path = arguments.text("--ini");
        ini = orRefuse(inFile(readEngineIni(textFrom(path), newestEngine(), warnings), nameOf(path)));
    }
    SceneFile file;
    file.scene.project = withFlags(ini.value_or(ProjectSettings()), arguments);
    if (arguments.has("SCENE")) {
        const std::string path = arguments.text("SCENE");
        file = orRefuse(readScene(bytesFrom(path), nameOf(path), file.scene.project));
    }
    if (file.format == SceneFormat::Project) {
        ProjectSettings project = ini.value_or(file.scene.project);
        project.engine = file.scene.project.engine;
        file.scene.project = withFlags(project, arguments);
    } else {
        warnOfAssumptions(arguments, warnings);
    }
    append(warnings, file.notes);
    return std::move(file.scene);
}

std::string textFrom(const std::string& path)
{
    return orRefuse(inFile(decodeText(bytesFrom(path)), nameOf(path)));
}

Vec3 vectorFrom(const Arguments& arguments, const std::string& name, const Vec3& otherwise)
{
    return arguments.has(name) ? Vec3(arguments.numbers(name, 3).data()) : otherwise;
}

} // namespace luxbench::cli
