#include "app/cli/equivalents.h"

#include "app/cli/inputs.h"
#include "app/cli/label_flags.h"
#include "core/advice/readouts/other_tools.h"

namespace luxbench::cli {
namespace {

Report equivalents(const Arguments& arguments)
{
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    Json lights = Json::array();
    const auto isLight = [](const Actor& actor) { return actor.light() != nullptr; };
    for (const ActorId id : actorsOfKindFrom(arguments, "--light", scene, "light", isLight)) {
        const Actor& actor = *scene.find(id);
        const Report own = equivalentsReport(actor, scene.engine());
        lights.push_back({{"label", actor.label}});
        lights.back().update(own.json);
        report.text += (report.text.empty() ? "" : "\n") + formatTable({{actor.label}}) + own.text;
    }
    report.text = lights.empty() ? "No lights.\n" : report.text;
    report.json["lights"] = std::move(lights);
    return report;
}

} // namespace

Report equivalentsReport(const Actor& light, const EngineVersion& engine)
{
    Report report;
    std::vector<std::vector<std::string>> rows;
    for (const Equivalent& equivalent : equivalentsElsewhere(light, engine)) {
        Json json{{"intensity", equivalent.intensity ? Json(*equivalent.intensity) : Json()},
                  {"unit", equivalent.intensity ? Json(equivalent.unit) : Json()}};
        for (const auto& [key, figure] : equivalent.figures) {
            json[std::string(key)] = figure;
        }
        json["notes"] = Json::array({equivalent.headline.english()});
        json["lost"] = Json::array();
        rows.push_back({std::string(equivalent.name), equivalent.headline.english()});
        for (const Message& setting : equivalent.settings) {
            json["notes"].push_back(setting.english());
            rows.push_back({"", setting.english()});
        }
        for (const Message& loss : equivalent.losses) {
            json["lost"].push_back(loss.english());
            rows.push_back({"", "Lost: " + loss.english()});
        }
        report.json[std::string(equivalent.key)] = std::move(json);
    }
    report.text = formatTable(rows);
    return report;
}

Command equivalentsCommand()
{
    return {"equivalents",
            "A scene's lights in Blender, Unity HDRP and Godot, with what is lost",
            {sceneParameter(), {"--light", "LABEL", "Only this light"}},
            equivalents};
}

} // namespace luxbench::cli
