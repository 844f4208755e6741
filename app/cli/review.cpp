#include "app/cli/inputs.h"
#include "app/cli/progress_line.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/report/report.h"
#include "core/formats/waivers/waiver_file.h"
#include "core/project/project_review.h"
#include "core/scene/blueprint_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace luxbench::cli {
namespace {

std::optional<Severity> thresholdFrom(const Arguments& arguments)
{
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        if (equalsIgnoringCase(arguments.text("--fail-on"), keyOf(severity))) {
            return severity;
        }
    }
    if (arguments.has("--fail-on")) {
        throw Refusal("--fail-on must be error, warning or note");
    }
    return std::nullopt;
}

std::string titleFrom(const Arguments& arguments)
{
    const std::string path = arguments.text("SCENE");
    return path == "-" ? "standard input" : path.substr(path.find_last_of("/\\") + 1);
}

/// "CODE" or "CODE:SUBJECT".
Waiver waiverFrom(const std::string& text, const Arguments& arguments, const std::string& level)
{
    const std::size_t colon = text.find(':');
    return {text.substr(0, colon), colon == std::string::npos ? "" : text.substr(colon + 1),
            arguments.text("--reason"), level};
}

std::vector<Waiver> waiversFrom(const Arguments& arguments, const std::string& uproject, Messages& warnings)
{
    const std::string path = arguments.text("--waivers");
    if (arguments.has("--waive")) {
        if (path.empty()) {
            throw Refusal("--waive needs --waivers FILE, the file to keep it in");
        }
        if (std::error_code error; !std::filesystem::exists(toPath(path), error) && !error) {
            return {};
        }
    } else if (arguments.has("--reason")) {
        throw Refusal("--reason goes with --waive");
    }
    if (arguments.has("--waivers")) {
        return orRefuse(inFile(readWaivers(textFrom(path, arguments, warnings)), path));
    }
    return uproject.empty() ? std::vector<Waiver>() : orRefuse(loadWaiversIfAny(waiverPathFor(uproject)));
}

struct Reviewed {
    std::vector<LevelReview> levels;
    std::string uproject; ///< Empty outside an Unreal project.
};

Reviewed reviewedScene(const Arguments& arguments, Messages& warnings)
{
    OpenedScene opened = openFrom(arguments, warnings);
    LevelReview review =
        reviewOf(std::make_shared<const Scene>(std::move(opened.scene))).value_or(LevelReview());
    review.name = titleFrom(arguments);
    review.level = opened.level.package;
    review.notes = std::move(opened.notes);
    return {{std::move(review)}, opened.project ? opened.project->file : ""};
}

Reviewed reviewedProject(const Arguments& arguments, Messages& warnings)
{
    const std::string path = arguments.text("SCENE");
    const OpenPlan plan = planFrom(arguments, warnings);
    const ProjectReviewOptions options{
        .isOneLevel = arguments.has("--level"),
        .onProgress =
            [](std::size_t done, std::size_t total, const std::string& level) {
                ProgressLine::printAbove(formatTable({{fmt::format("[{}/{}] {}", done + 1, total, level)}}));
            },
        .onOpened = [&](const OpenedScene& opened) { warnOfAssumptions(opened, plan, warnings); }};
    return {orRefuse(reviewUnrealProject(path, plan.request, options)), path};
}

Json groupJson(const FindingGroup& group, const LevelReview& review)
{
    const Message fix = summaryOfFixes(group.findings);
    Json json{{"code", group.code},
              {"severity", keyOf(group.severity)},
              {"subject", group.subjects().english()},
              {"message", group.sentence().english()},
              {"level", review.level.empty() ? Json() : Json(review.level)},
              {"fix", fix.isEmpty() ? Json() : Json(fix.english())}};
    if (group.waivedBecause) {
        json["reason"] = *group.waivedBecause;
    }
    for (const Finding& finding : group.findings) {
        json["members"].push_back({{"subject", finding.subject}, {"message", finding.sentence.english()}});
    }
    return json;
}

std::string groupText(const FindingGroup& group)
{
    const Message fix = summaryOfFixes(group.findings);
    std::vector<std::vector<std::string>> rows{
        {fmt::format("{:<7}", group.waivedBecause ? "waived" : keyOf(group.severity)),
         fmt::format("{}: {}", group.code, group.subjects().english())},
        {"", group.waivedBecause ? *group.waivedBecause : group.sentence().english()}};
    if (!fix.isEmpty() && !group.waivedBecause) {
        rows.push_back({"", "Fix: " + fix.english() + "."});
    }
    return formatTable(rows) + "\n";
}

Tally addFindings(Report& report, std::span<const LevelReview> levels, std::span<const Waiver> waivers)
{
    Tally tally;
    report.json = {{"findings", Json::array()}, {"waived", Json::array()}, {"levels", Json::array()}};
    for (const LevelReview& level : levels) {
        const std::vector<FindingGroup> groups = groupsAfterWaivers(level, waivers);
        tally.add(groups);
        report.json["levels"].push_back(level.name);
        if (levels.size() > 1 && !groups.empty()) {
            report.text += formatTable({{"== " + level.name}}) + "\n";
        }
        for (const FindingGroup& group : groups) {
            report.json[group.waivedBecause ? "waived" : "findings"].push_back(groupJson(group, level));
            report.text += groupText(group);
            if (level.scene && !group.waivedBecause && group.findings.size() > 1) {
                append(report.warnings,
                       blueprintAdvice(*level.scene, proposalFor(*level.scene, group.findings).scene));
            }
        }
        for (const Message& note : level.notes) {
            report.warnings.push_back(
                levels.size() > 1 ? Message::verbatim(level.name + ": " + note.english()) : note);
        }
    }
    for (const Waiver& waiver : unusedWaivers(levels, waivers)) {
        report.warnings.push_back(
            Message::verbatim(fmt::format("The waiver of {}{} matches nothing.", excerpt(waiver.code),
                                          waiver.subject.empty() ? "" : " for " + excerpt(waiver.subject))));
    }
    report.json["counts"] = {{"error", tally.errors},
                             {"warning", tally.warnings},
                             {"note", tally.notes},
                             {"waived", tally.waived}};
    report.text += tally.sentence().english() + ".\n";
    return tally;
}

Report review(const Arguments& arguments)
{
    const std::optional<Severity> threshold = thresholdFrom(arguments);
    const std::string reportPath = arguments.text("--report");
    if (arguments.has("--report") && extensionOf(reportPath) != ".html" &&
        extensionOf(reportPath) != ".htm") {
        throw Refusal("--report needs a name that ends in .html. The window makes PDF");
    }
    Report report;
    const Reviewed reviewed = isProjectFile(arguments) ? reviewedProject(arguments, report.warnings)
                                                       : reviewedScene(arguments, report.warnings);
    std::vector<Waiver> waivers = waiversFrom(arguments, reviewed.uproject, report.warnings);
    const bool isWholeProject = isProjectFile(arguments) && !arguments.has("--level");
    for (const std::string& text : arguments.all("--waive")) {
        const Result<void> added = addWaiver(
            waivers, waiverFrom(text, arguments, isWholeProject ? "" : reviewed.levels.front().level));
        if (!added) {
            throw Refusal("--waive: " + added.error().cause.english());
        }
    }
    const Tally tally = addFindings(report, reviewed.levels, waivers);
    const auto write = [](const std::string& path, const std::string& text) {
        if (const Result<void> written = writeFileAtomically(path, text); !written) {
            throw Refusal(written.error().message().english());
        }
    };
    if (arguments.has("--report")) {
        write(reportPath, htmlReport(titleFrom(arguments), reviewed.levels, waivers));
    }
    if (arguments.has("--waive")) {
        write(arguments.text("--waivers"), writeWaivers(waivers));
    }
    report.exitCode = threshold && tally.reaches(*threshold) ? 1 : 0;
    return report;
}

} // namespace

Command reviewCommand()
{
    return {
        "review",
        "What will look wrong in a level, or in every level of a .uproject, and why",
        {sceneParameter(),
         {"--fail-on", "error|warning|note",
          "Exit with 1 on a finding of this severity or above that is not waived"},
         {"--report", "FILE.html", "Write a report with the findings, lux plan, exposure stack and lights"},
         {"--waivers", "FILE", "Waivers to apply (Game.luxbench-waivers.json beside Game.uproject)"},
         {"--waive", "CODE[:SUBJECT]", "Add a waiver to the --waivers file", Parameter::Use::Repeated},
         {"--reason", "TEXT", "Why, for --waive"}},
        review};
}

} // namespace luxbench::cli
