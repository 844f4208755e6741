#include "app/cli/inputs.h"
#include "core/base/files.h"

namespace luxbench::cli {
namespace {

Report levels(const Arguments& arguments)
{
    const std::string path = arguments.text("PROJECT");
    if (extensionOf(path) != ".uproject") {
        throw Refusal(path + ": this is not a .uproject");
    }
    Report report;
    Arguments settingsOnly = arguments;
    settingsOnly.values["--project"] = {path};
    settingsOnly.values.erase("--level");
    const OpenedScene opened = openFrom(settingsOnly, report.warnings);
    append(report.warnings, opened.notes);

    const UnrealProject project = opened.project.value_or(UnrealProject());
    const std::vector<Level> all = levelsOf(project);
    const std::string first =
        findLevelIn(project, all, {}, arguments.text("--encoding")).value_or(Level()).package;
    std::vector<std::vector<std::string>> levelRows{{"Level"}};
    report.json["levels"] = Json::array();
    for (const Level& level : all) {
        report.json["levels"].push_back(
            {{"package", level.package}, {"file", level.file}, {"default", level.package == first}});
        levelRows.push_back({level.package, level.package == first ? "(default)" : ""});
    }
    std::vector<std::vector<std::string>> settingRows{{"Setting", "Value", "From"}};
    for (const SettingSource& source : opened.found.settings.sources) {
        settingRows.push_back(
            {source.key, source.value.empty() ? "-" : source.value, source.origin.english()});
    }
    report.json["settings"] = sourcesJson(opened.found.settings);
    report.text = (all.empty() ? "No levels.\n" : formatTable(levelRows)) + "\n" + formatTable(settingRows);
    return report;
}

} // namespace

Command levelsCommand()
{
    return {"levels",
            "An Unreal project's levels, and where its settings come from",
            {{"PROJECT", "FILE", "A .uproject", Parameter::Use::Required}},
            levels};
}

} // namespace luxbench::cli
