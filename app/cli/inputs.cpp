#include "app/cli/inputs.h"

#include "core/base/encoding.h"
#include "core/base/files.h"

#include <algorithm>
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

bool isProjectFile(const Arguments& arguments)
{
    return extensionOf(arguments.text("SCENE")) == ".uproject";
}

/// The settings that were found, under the ini that was asked for and then the flags.
SourcedSettings overridden(SourcedSettings found, const std::optional<SourcedSettings>& ini,
                           const Arguments& arguments)
{
    if (ini) {
        const EngineVersion* engine = found.project.engine;
        std::copy(ini->sources.begin() + 1, ini->sources.end(), found.sources.begin() + 1);
        found.project = ini->project;
        found.project.engine = engine;
    }
    const Message flag = Message::verbatim("a flag");
    found.change(withFlags(found.project, arguments), flag);
    for (const auto& [index, name] : {std::pair(0U, "--engine"), {1U, "--extended-range"}}) {
        found.sources[index].origin = arguments.has(name) ? flag : found.sources[index].origin;
    }
    return found;
}

Messages assumptionsIn(const OpenedScene& opened, const Arguments& arguments)
{
    Messages sentences;
    if (opened.project || !opened.level.file.empty()) {
        sentences.push_back(describeSources(opened.found.settings));
    }
    if (opened.found.isEngineAssumed && !arguments.has("--engine")) {
        sentences.push_back(Message::verbatim("Assuming Unreal " + std::string(newestEngine().name) +
                                              "; set it with --engine."));
    }
    if (opened.found.isIniAssumed && !arguments.has("--extended-range") && !arguments.has("--ini")) {
        sentences.push_back(Message::verbatim(
            "Assuming the extended luminance range is on; set it with --extended-range or --ini."));
    }
    return sentences;
}

/// A command that needs no SCENE still takes its settings from --project.
Result<OpenedScene> openWhatWasGiven(const Arguments& arguments, const OpenRequest& request)
{
    if (!arguments.has("SCENE")) {
        return openEmptyScene(request);
    }
    const std::string path = arguments.text("SCENE");
    return path == "-" ? openSceneBytes(bytesFrom(path), nameOf(path), request) : openScene(path, request);
}

} // namespace

std::vector<Parameter> commonParameters()
{
    return {{"--engine", "VERSION", "4.27, or 5.0 to 5.8"},
            {"--extended-range", "on|off", "The project's Extend default luminance range setting"},
            {"--lens-attenuation", "Q", "r.EyeAdaptation.LensAttenuation"},
            {"--ini", "FILE", "A DefaultEngine.ini to take the project's settings from"},
            {"--project", "FILE",
             "A .uproject to take the settings and Blueprint values from (the one around SCENE)"},
            {"--level", "NAME",
             "Which level of a .uproject, as Hall or /Game/Maps/Hall (the one that the editor starts in)"},
            {"--json", "", "Print one JSON object", Parameter::Use::Switch}};
}

Parameter sceneParameter(Parameter::Use use)
{
    return {"SCENE", "FILE",
            "A .luxbench, T3D, .uproject, .umap, .uasset, glTF or CSV file, or - for standard input", use};
}

Result<OpenedScene> openFrom(const Arguments& arguments, const std::string& level, Messages& warnings)
{
    if (arguments.has("--level") && !isProjectFile(arguments)) {
        throw Refusal("--level picks a level of a .uproject, so SCENE must be one");
    }
    if (arguments.has("--project") &&
        (isProjectFile(arguments) || extensionOf(arguments.text("--project")) != ".uproject")) {
        throw Refusal("--project takes a .uproject, for a SCENE that is not one itself");
    }
    Messages said;
    std::optional<SourcedSettings> ini;
    if (arguments.has("--ini")) {
        const std::string path = arguments.text("--ini");
        ini = orRefuse(inFile(readSourcedIni(textFrom(path), nameOf(path), said), nameOf(path)));
    }
    OpenRequest request{.level = level, .adjust = [&](const ProjectSettings& found) {
                            return overridden({found, {}}, ini, arguments).project;
                        }};
    if (arguments.has("--project")) {
        request.project = orRefuse(openUnrealProject(arguments.text("--project")));
    }
    Result<OpenedScene> opened = openWhatWasGiven(arguments, request);
    if (opened) {
        opened->found.settings = overridden(opened->found.settings, ini, arguments);
        append(said, assumptionsIn(*opened, arguments));
    }
    // Each level of a project would say the same.
    for (const Message& sentence : said) {
        if (std::ranges::count(warnings, sentence.english(), &Message::english) == 0) {
            warnings.push_back(sentence);
        }
    }
    return opened;
}

Scene sceneFrom(const Arguments& arguments, Messages& warnings)
{
    OpenedScene opened = orRefuse(openFrom(arguments, arguments.text("--level"), warnings));
    if (isProjectFile(arguments) && !arguments.has("--level")) {
        warnings.push_back(
            Message::verbatim("Read the level " + opened.level.package + "; choose another with --level."));
    }
    append(warnings, opened.notes);
    return std::move(opened.scene);
}

std::vector<std::string> levelsFrom(const Arguments& arguments)
{
    if (!isProjectFile(arguments)) {
        return {};
    }
    const UnrealProject project = orRefuse(openUnrealProject(arguments.text("SCENE")));
    const std::vector<Level> levels = levelsOf(project);
    if (arguments.has("--level") || levels.empty()) {
        return {orRefuse(findLevel(project, levels, arguments.text("--level"))).package};
    }
    std::vector<std::string> packages(levels.size());
    std::ranges::transform(levels, packages.begin(), &Level::package);
    return packages;
}

Json sourcesJson(const SourcedSettings& settings)
{
    Json list = Json::array();
    for (const SettingSource& source : settings.sources) {
        list.push_back({{"key", source.key},
                        {"value", source.value.empty() ? Json() : Json(source.value)},
                        {"source", source.origin.english()}});
    }
    return list;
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
