#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "core/engine/units.h"
#include "core/migration/migration.h"

#include <algorithm>

namespace luxbench::cli {
namespace {

void checkOneGoal(const Arguments& arguments)
{
    constexpr std::array goals{"--to-units", "--to-engine", "--to-extended-range", "--make-physical"};
    if (std::ranges::count_if(goals, [&arguments](const char* goal) { return arguments.has(goal); }) != 1) {
        throw Refusal("give one of --to-units, --to-engine, --to-extended-range and --make-physical");
    }
    for (const auto& [flag, goal] :
         {std::pair("--factor", "--make-physical"), {"--no-pin", "--to-extended-range"}}) {
        if (arguments.has(flag) && !arguments.has(goal)) {
            throw Refusal(std::string(flag) + " goes only with " + goal);
        }
    }
}

Migration migrationOf(const Scene& scene, const Arguments& arguments)
{
    if (arguments.has("--to-units")) {
        const std::optional<IntensityUnit> unit = findUnit(arguments.text("--to-units"));
        if (!unit) {
            throw Refusal("--to-units must be cd, lm, unitless, ev or nits");
        }
        return orRefuse(migrateToUnit(scene, *unit), "--to-units");
    }
    if (arguments.has("--to-engine")) {
        return migrateToEngine(scene, *orRefuse(findEngine(arguments.text("--to-engine")), "--to-engine"));
    }
    if (arguments.has("--to-extended-range")) {
        return orRefuse(migrateToExtendedRange(scene, !arguments.has("--no-pin")));
    }
    const double factor =
        arguments.has("--factor") ? arguments.positiveNumber("--factor") : unitlessAsLumensFactor();
    return orRefuse(makePhysical(scene, factor), "--factor");
}

Report migrate(const Arguments& arguments)
{
    checkOneGoal(arguments);
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const Migration migration = migrationOf(scene, arguments);
    report.json["summary"] = migration.summary.english();
    report.text = formatTable({{migration.summary.english()}});
    reportChanges(migration.changes, report);
    if (migration.scene.project.hasExtendedRange != scene.project.hasExtendedRange) {
        report.json["ini"] = extendedRangeIniLine;
    }
    append(report.warnings, migration.notes);
    writeOutput(migration.scene, arguments, report);
    return report;
}

} // namespace

Command migrateCommand()
{
    using enum Parameter::Use;
    return {"migrate",
            "Change a scene's units, engine version, luminance range or overall level, and keep its picture",
            {sceneParameter(),
             {"--to-units", "UNIT", "Every light to cd, lm, unitless, ev or nits, at equal brightness"},
             {"--to-engine", "VERSION", "From the scene's version (or --engine) to this one"},
             {"--to-extended-range", "", "Exposure limits from cd/m² to EV100", Switch},
             {"--no-pin", "",
              "With --to-extended-range: let fields that no volume ticks take their new defaults", Switch},
             {"--make-physical", "", "Scale lights, sun, sky and exposure together", Switch},
             {"--factor", "F",
              "With --make-physical (49.74, which turns a point light's Unitless into as many lumens)"},
             outputParameter()},
            migrate};
}

} // namespace luxbench::cli
