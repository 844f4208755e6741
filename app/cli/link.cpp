#include "app/cli/changes.h"
#include "app/cli/inputs.h"
#include "core/formats/scene_output.h"
#include "core/link/checking.h"
#include "core/link/pushing.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/coverage.h"

#include <algorithm>

namespace luxbench::cli {
namespace {

Patience patienceFrom(const Arguments& arguments, double otherwiseSeconds = Patience().seconds)
{
    constexpr double mostSeconds = 1e6;
    return {arguments.has("--timeout") ? std::min(arguments.positiveNumber("--timeout"), mostSeconds)
                                       : otherwiseSeconds};
}

LinkAddress addressFrom(const Arguments& arguments)
{
    return orRefuse(linkAddressFrom(arguments.text("--group"), arguments.text("--bind")));
}

std::vector<EditorInfo> editorsFrom(const Arguments& arguments)
{
    return orRefuse(findEditors(addressFrom(arguments), patienceFrom(arguments, searchSeconds),
                                arguments.text("--editor")));
}

Json editorJson(const EditorInfo& editor)
{
    return {{"id", editor.id},     {"project", editor.project}, {"engine", editor.engine},
            {"user", editor.user}, {"machine", editor.machine}, {"project_folder", editor.projectFolder}};
}

std::string editorTable(const std::vector<EditorInfo>& editors)
{
    std::vector<std::vector<std::string>> rows{{"Id", "Project", "Engine", "User"}};
    for (const EditorInfo& editor : editors) {
        rows.push_back({editor.id, editor.project, editor.release(), editor.user});
    }
    return formatTable(rows);
}

Report listEditors(const Arguments& arguments)
{
    Report report;
    const std::vector<EditorInfo> editors = editorsFrom(arguments);
    report.json["editors"] = Json::array();
    std::ranges::transform(editors, std::back_inserter(report.json["editors"]), editorJson);
    report.text = editors.empty() ? "No editor answered.\n" : editorTable(editors);
    if (editors.empty()) {
        report.warnings = adviceOnNoEditor(addressFrom(arguments));
    }
    return report;
}

std::shared_ptr<EditorSession> sessionFrom(const Arguments& arguments, Report& report)
{
    const std::vector<EditorInfo> editors = editorsFrom(arguments);
    if (editors.empty()) {
        std::string text = "no editor answered.";
        for (const Message& advice : adviceOnNoEditor(addressFrom(arguments))) {
            text += "\n  " + advice.english();
        }
        throw Refusal(text);
    }
    const auto chosen = arguments.has("--editor")
                            ? std::ranges::find(editors, arguments.text("--editor"), &EditorInfo::id)
                        : editors.size() == 1 ? editors.begin()
                                              : editors.end();
    if (chosen == editors.end()) {
        throw Refusal("choose one of these editors with --editor ID:\n" + editorTable(editors));
    }
    report.json["editor"] = editorJson(*chosen);
    return orRefuse(EditorSession::open(addressFrom(arguments), *chosen, patienceFrom(arguments)));
}

Scene sceneIfGiven(const Arguments& arguments, Messages& warnings)
{
    return arguments.has("SCENE") ? sceneFrom(arguments, warnings) : Scene();
}

Report pullLevel(const Arguments& arguments)
{
    Report report;
    const Scene ours = sceneIfGiven(arguments, report.warnings);
    OpenRequest request = planFrom(arguments, report.warnings).request;
    request.assumed = ours.project;
    const Pulled pulled =
        orRefuse(pullFromEditor(*sessionFrom(arguments, report),
                                arguments.has("--selection") ? PullScope::Selection : PullScope::Level,
                                request, patienceFrom(arguments)));
    if (holdsAnyLevel(ours) && !holdsLevel(ours, pulled.live.reply.level)) {
        throw Refusal("SCENE is of another level than the editor's, " + shownText(pulled.live.reply.level));
    }
    Reloaded merged = mergePulled(ours, pulled, report.warnings);
    if (!arguments.has("SCENE")) {
        merged.scene.project = pulled.scene.project;
    }
    report.json["level"] = pulled.live.reply.level;
    report.json["coverage"] = coverageJson(merged.scene);
    report.text = formatTable(
        {{"Pulled " + pulled.live.reply.level + ": " + coverageOfScene(merged.scene).summary().english()}});
    Report conflicts;
    reportChanges(merged.conflicts.rows(), conflicts);
    report.json["conflicts"] = conflicts.json["changes"];
    if (!merged.conflicts.rows().empty()) {
        report.text +=
            "Changed both in SCENE (Before, which stays) and in the editor (After):\n" + conflicts.text;
        report.exitCode = 1;
    }
    writeOutput(merged.scene, arguments, report);
    return report;
}

Report pushChanges(const Arguments& arguments)
{
    if (!arguments.has("SCENE")) {
        throw Refusal("push needs a SCENE");
    }
    Report report;
    const Scene scene = sceneFrom(arguments, report.warnings);
    const PushPlan plan = planPush(scene, scene.ids());
    append(report.warnings, plan.notes);
    if (arguments.has("--dry-run")) {
        reportChanges(plan.rows, report);
        return report;
    }
    const Pushed pushed = orRefuse(pushToEditor(*sessionFrom(arguments, report), scene, plan,
                                                arguments.has("--overwrite"), patienceFrom(arguments)));
    report.text = pushed.summary().english() + "\n";
    reportChanges(pushed.heldRows, report);
    report.json["actors"] = Json::array();
    for (const PushOutcome& outcome : pushed.outcomes) {
        report.json["actors"].push_back(
            {{"label", outcome.label}, {"state", keyOf(outcome.state)}, {"problem", outcome.problem}});
    }
    append(report.warnings, pushed.problems());
    if (!pushed.idsIn(PushState::Conflict).empty()) {
        report.warnings.push_back(Message::verbatim("To overwrite the editor's values, add --overwrite."));
    }
    report.exitCode = pushed.problems().empty() ? 0 : 1;
    SentValues sent;
    sent.remember(scene, pushed);
    try {
        writeOutput(sent.appliedTo(scene), arguments, report);
    } catch (const Refusal& refusal) {
        throw Refusal(refusal.what() + (". The push itself was made. " + pushed.summary().english()));
    }
    return report;
}

Report checkCards(const Arguments& arguments)
{
    Report report;
    const Scene ours = sceneIfGiven(arguments, report.warnings);
    const OpenRequest request = planFrom(arguments, report.warnings).request;
    const EditorCheck check = orRefuse((arguments.text("ACTION") == "check" ? checkEditor : selfTest)(
        *sessionFrom(arguments, report), ours, request, patienceFrom(arguments)));
    report.json["calibrated"] = check.isCalibrated;
    report.json["cards"] = Json::array();
    for (const CheckCard& card : check.cards) {
        const std::optional<double> ratio = card.ratio();
        const auto list = [](const Vec3& vector) { return Json{vector.x(), vector.y(), vector.z()}; };
        report.json["cards"].push_back({{"label", card.label},
                                        {"at", list(card.probe.point)},
                                        {"normal", list(card.probe.normal)},
                                        {"luxbench", card.ours.value()},
                                        {"editor", card.theirs ? Json(card.theirs->value()) : Json()},
                                        {"ratio", ratio ? Json(*ratio) : Json()}});
    }
    for (const EditorAnswer& answer : check.answers) {
        report.json["answers"][answer.key] = answer.answer;
    }
    report.json["report"] = report.text = check.report();
    report.exitCode = check.agrees() ? 0 : 1;
    return report;
}

Report runLink(const Arguments& arguments)
{
    struct Action {
        std::string_view name;
        Report (*run)(const Arguments&);
        std::vector<std::string> own;
    };
    const std::vector<Action> actions{
        {"list", listEditors, {}},
        {"pull", pullLevel, {"SCENE", "--selection", "--output"}},
        {"push", pushChanges, {"SCENE", "--overwrite", "--dry-run", "--output"}},
        {"check", checkCards, {"SCENE"}},
        {"self-test", checkCards, {"SCENE"}}};
    const auto action = std::ranges::find(actions, arguments.text("ACTION"), &Action::name);
    if (action == actions.end()) {
        throw Refusal("ACTION must be list, pull, push, check or self-test");
    }
    for (const Action& other : actions) {
        for (const std::string& name : other.own) {
            if (arguments.has(name) && std::ranges::count(action->own, name) == 0) {
                throw Refusal(name + " does not go with link " + std::string(action->name));
            }
        }
    }
    if (arguments.has("--output")) {
        orRefuse(outputFormatFor(arguments.text("--output")));
    }
    Report report = action->run(arguments);
    report.warnings.push_back(linkCaveat());
    return report;
}

} // namespace

Command linkCommand()
{
    using enum Parameter::Use;
    return {
        "link",
        "Talk to a running editor: list editors, pull its level, push a scene's changes, or check its lux",
        {{"ACTION", "list|pull|push|check|self-test", "What to do", Required},
         sceneParameter(Optional),
         {"--group", "ADDRESS:PORT", "The editor's Multicast Group Endpoint (239.0.0.1:6766)"},
         {"--bind", "ADDRESS", "Its Multicast Bind Address (127.0.0.1)"},
         {"--editor", "ID", "Which editor, where several are open"},
         {"--timeout", "SECONDS", "How long to look for an editor (3), and to wait for each answer (120)"},
         {"--selection", "", "With pull: only the selected actors", Switch},
         {"--overwrite", "", "With push: also set values that were changed in the editor meanwhile", Switch},
         {"--dry-run", "", "With push: list the changes and warnings, and send nothing", Switch},
         outputParameter()},
        runLink};
}

} // namespace luxbench::cli
