#include "core/review/review.h"

#include "core/review/rule.h"
#include "core/review/streaming.h"
#include "core/scene/blueprint_values.h"

#include <algorithm>
#include <set>

namespace luxbench {
namespace {

void addGroups(const Rule& rule, Findings findings, std::vector<FindingGroup>& groups)
{
    // Rounded, so that like lights stay in the level's order whatever their last digits.
    std::ranges::stable_sort(findings, std::greater(),
                             [](const Finding& finding) { return static_cast<float>(finding.rank); });
    for (const bool isOnlyTaste : {false, true}) {
        FindingGroup group{rule.code, isOnlyTaste ? Severity::Note : rule.severity, rule.title};
        for (Finding& finding : findings) {
            if (finding.isOnlyTaste == isOnlyTaste) {
                group.findings.push_back(std::move(finding));
            }
        }
        if (!group.findings.empty()) {
            groups.push_back(std::move(group));
        }
    }
}

/// Findings that say only what could not be read.
void addUnseen(const Findings& findings, std::vector<CoverageGap>& gaps)
{
    for (const Finding& finding : findings) {
        const auto same = std::ranges::find(gaps, finding.sentence.english(),
                                            [](const CoverageGap& gap) { return gap.cause.english(); });
        ++(same != gaps.end() ? *same : gaps.emplace_back(CoverageGap{finding.sentence, {}, true}))
              .counts[finding.subject];
    }
}

void addUnseenParts(const LevelSurvey& survey, std::vector<CoverageGap>& gaps)
{
    const UnusedMeshes unused = unusedMeshesOf(survey.scene);
    for (const auto& [reason, counts] : unused.byReason()) {
        if (!describe(reason).isOnPurpose) {
            gaps.push_back({translatable("core", "Meshes: %1").arg(describe(reason).cause), counts, true});
        }
    }
    Findings others;
    for (const Actor& actor : survey.scene.actors) {
        if (isUnreadVolume(actor)) {
            others.push_back(about(
                actor,
                translatable(
                    "core",
                    "Exposure settings in a Blueprint that was not read. The level's brightness was not judged.")));
        }
    }
    if (survey.missesGeometry && !survey.lights.empty()) {
        others.push_back(
            {"level",
             {},
             translatable(
                 "core",
                 "The floor, or over a tenth of the meshes, is missing. Brightness and radii were not judged.")});
    }
    if (const std::vector<std::string> sublevels = sublevelsOnDemand(survey.scene); sublevels.size() > 1) {
        for (const std::string& name : sublevels) {
            others.push_back(
                {name,
                 {},
                 translatable(
                     "core",
                     "Sublevels that the game loads on demand. They were read together, and clashes between them are not reported.")});
        }
    }
    addUnseen(others, gaps);
}

} // namespace

std::optional<LevelReview> reviewOf(std::shared_ptr<const Scene> scene, const std::stop_token& stop)
{
    std::optional<LevelSurvey> survey = surveyOf(*scene, stop);
    LevelReview review{.scene = std::move(scene)};
    for (const Rule& rule : reviewRules()) {
        if (!survey || stop.stop_requested()) {
            return std::nullopt;
        }
        Findings findings;
        rule.check(*survey, findings);
        std::erase_if(findings, [&review](const Finding& finding) {
            return mayNeverMeet(*review.scene, finding.actors) ||
                   std::ranges::any_of(finding.actors, [&review](ActorId id) {
                       return isUnreadVolume(*review.scene->find(id));
                   });
        });
        if (rule.code == "light_values_unknown") {
            addUnseen(findings, review.notSeen);
        } else {
            addGroups(rule, std::move(findings), review.groups);
        }
    }
    std::ranges::stable_sort(review.groups, std::greater(), &FindingGroup::severity);
    if (survey) {
        addUnseenParts(*survey, review.notSeen);
        review.tour = std::move(survey->tour);
        review.views = std::move(survey->views);
        review.floor = std::move(survey->floor);
        review.coverage = survey->coverage;
    }
    return review;
}

Proposal proposalFor(const Scene& scene, std::span<const Finding> findings)
{
    Proposal proposal{scene, {}};
    std::vector<std::string> unfixed;
    for (const Finding& finding : findings) {
        if (finding.fix.apply) {
            finding.fix.apply(proposal.scene);
        } else {
            unfixed.push_back(finding.subject);
        }
    }
    if (!unfixed.empty() && unfixed.size() < findings.size()) {
        proposal.notes.push_back(translatable("core", "There is no fix for %1.").arg(shortList(unfixed)));
    }
    append(proposal.notes, blueprintAdvice(scene, proposal.scene));
    return proposal;
}

Message summaryOfFixes(std::span<const Finding> findings)
{
    const auto hasFix = [](const Finding& finding) { return static_cast<bool>(finding.fix.apply); };
    const auto first = std::ranges::find_if(findings, hasFix);
    if (first == findings.end()) {
        return {};
    }
    const auto others = std::ranges::count_if(findings, hasFix) - 1;
    return others == 0
               ? first->fix.summary
               : translatable("core", "%1, and likewise for %2 more").arg(first->fix.summary).arg(others);
}

} // namespace luxbench
