#include "app/cli/changes.h"

#include "app/cli/output_file.h"
#include "core/engine/units.h"
#include "core/formats/scene_output.h"
#include "core/scene/properties/value_limits.h"

namespace luxbench::cli {
namespace {

Json jsonOfValue(const Value& value)
{
    return std::visit(
        []<class Held>(const Held& held) -> Json {
            if constexpr (std::is_same_v<Held, std::monostate>) {
                return nullptr;
            } else if constexpr (std::is_same_v<Held, Vec3>) {
                return {held[0], held[1], held[2]};
            } else {
                return held;
            }
        },
        value);
}

Json jsonOfChange(const Change& change)
{
    Json row{{"label", change.subject},
             {"field", change.key},
             {"description", change.field.english()},
             {"before", jsonOfValue(change.before.value)},
             {"after", jsonOfValue(change.after.value)},
             {"stops", change.stops ? Json(change.stops->value()) : Json()}};
    if (!change.before.unit.empty()) {
        row["units_before"] = change.before.unit;
    }
    if (!change.after.unit.empty()) {
        row["units_after"] = change.after.unit;
    }
    return row;
}

} // namespace

Parameter outputParameter(Parameter::Use use)
{
    return {"-o,--output", "FILE", "A file to write, by its extension: " + outputExtensions(), use};
}

void writeOutput(const Scene& scene, const Arguments& arguments, Report& report)
{
    orRefuse(checkLimits(scene).map([] { return true; }));
    if (arguments.has("--output")) {
        append(report.warnings, writeOutputFile(arguments, scene));
        report.json["output"] = arguments.text("--output");
    }
}

void reportChanges(const std::vector<Change>& changes, Report& report)
{
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{{"Actor", "Field", "Before", "After", "Stops"}};
    for (const Change& change : changes) {
        list.push_back(jsonOfChange(change));
        rows.push_back({change.subject, change.field.english(), change.before.text.english(),
                        change.after.text.english(),
                        change.stops ? formatSigned(change.stops->value()) : ""});
    }
    report.json["changes"] = std::move(list);
    report.text += changes.empty() ? "No changes.\n" : formatTable(rows);
}

void reportProposal(const Scene& before, const Proposal& proposal, const Arguments& arguments, Report& report)
{
    reportChanges(changesBetween(before, proposal.scene), report);
    append(report.warnings, proposal.notes);
    writeOutput(proposal.scene, arguments, report);
}

Json brightnessOf(const Light& light, const EngineVersion& engine)
{
    const auto in = [&](IntensityUnit unit) {
        const Result<Light> converted = convertedTo(light, unit, engine);
        return converted ? Json(converted->intensity) : Json();
    };
    return {{"candelas", in(IntensityUnit::Candelas)}, {"lumens", in(IntensityUnit::Lumens)}};
}

} // namespace luxbench::cli
