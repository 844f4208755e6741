#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "app/cli/sizing_inputs.h"
#include "core/advice/placing/lamps.h"
#include "core/advice/presets/preset_library.h"
#include "core/advice/presets/preset_use.h"

namespace luxbench::cli {
namespace {

Report listPresets(const std::vector<Preset>& presets)
{
    Report report;
    Json& listed = report.json["presets"] = Json::array();
    std::vector<std::vector<std::string>> rows{{"Kind", "Name", "Figures", "Source"}};
    for (const Preset& preset : presets) {
        const std::string kind(presetKindKeys.at(static_cast<std::size_t>(preset.kind)));
        Json& row = listed.emplace_back(Json{{"kind", kind}});
        row.update(Json::parse(writePresets({preset}))[kind].front());
        rows.push_back({kind, preset.name, figuresOf(preset).english(), preset.source});
    }
    report.text = presets.empty() ? "No preset has those words.\n" : formatTable(rows);
    return report;
}

Report savePresets(const Arguments& arguments)
{
    if (!arguments.has("SCENE") || arguments.all("--file").size() != 1) {
        throw Refusal("--save needs a SCENE, and one --file to keep the presets in");
    }
    Messages warnings;
    const Scene scene = sceneFrom(arguments, warnings);
    std::vector<Preset> saved;
    for (const ActorId id : actorsFrom(arguments, "--save", scene)) {
        saved.push_back(orRefuse(presetFrom(scene, *scene.find(id))));
    }
    if (const Result<void> written = savePresetsInto(arguments.text("--file"), saved); !written) {
        throw Refusal(written.error().message().english());
    }
    Report report = listPresets(saved);
    report.warnings = warnings;
    report.json["output"] = arguments.text("--file");
    return report;
}

Report usePreset(const Arguments& arguments)
{
    Report report;
    const std::vector<Preset> presets = presetsFrom(arguments, report.warnings);
    const Preset& preset = presetNamed(presets, arguments.text("--apply"), "--apply");
    const Scene scene = sceneFrom(arguments, report.warnings);
    const Vec3 location = vectorFrom(arguments, "--at", defaultLampLocation(scene));
    const ActorIds selection = actorsFrom(arguments, "--to", scene, [&preset](const Actor& actor) {
        return canTakePreset(actor, preset.kind);
    });
    reportAnswer(scene, orRefuse(applyPreset(scene, preset, selection, location)), arguments, report);
    return report;
}

Report presets(const Arguments& arguments)
{
    if (std::ranges::count_if(std::array{"--search", "--apply", "--save"},
                              [&](const char* flag) { return arguments.has(flag); }) > 1) {
        throw Refusal("give only one of --search, --apply and --save");
    }
    if (arguments.has("--apply")) {
        return usePreset(arguments);
    }
    if (arguments.has("--at") || arguments.has("--to") || arguments.has("--output")) {
        throw Refusal("--at, --to and -o go only with --apply");
    }
    if (arguments.has("--save")) {
        return savePresets(arguments);
    }
    checkSettings(arguments);
    if (arguments.has("SCENE")) {
        throw Refusal("a SCENE goes with --apply or --save; to look for words, use --search");
    }
    Messages warnings;
    std::vector<Preset> found = presetsFrom(arguments, warnings);
    std::erase_if(
        found, [&arguments](const Preset& preset) { return !matches(preset, arguments.text("--search")); });
    Report report = listPresets(found);
    report.warnings = warnings;
    return report;
}

} // namespace

Command presetsCommand()
{
    using Use = Parameter::Use;
    return {"presets",
            "Real lamps, scenes, guide levels, luminances and albedos: list, apply or save them",
            {sceneParameter(Use::Optional),
             {"--search", "WORDS", "List only those with these words in their name or kind"},
             {"--file", "FILE", "A studio's presets, which come before the stock ones", Use::Repeated},
             {"--apply", "NAME", "Use this preset on the scene"},
             {"--at", "X,Y,Z", "Where a lamp goes (over the middle of the work plane)"},
             {"--to", "LABEL", "What a guide level, a luminance or an albedo goes to", Use::Repeated},
             {"--save", "LABEL", "Keep this actor as a preset in the --file", Use::Repeated},
             outputParameter()},
            presets};
}

} // namespace luxbench::cli
