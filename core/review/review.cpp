#include "core/review/review.h"

#include "core/review/rule.h"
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

LevelReview unreadable(const Error& error)
{
    const Finding finding{
        "level",
        {},
        translatable("core", "It could not be read, so nothing in it was checked: %1").arg(error.message())};
    return {.groups = {{unreadableLevelCode,
                        Severity::Error,
                        translatable("core", "A level could not be read"),
                        {finding}}}};
}

void dropRepeatsAboutProject(LevelReview& review, std::set<std::string>& said)
{
    for (FindingGroup& group : review.groups) {
        std::erase_if(group.findings, [&said](const Finding& finding) {
            return finding.actors.empty() && finding.subject == projectSubject &&
                   !said.insert(finding.sentence.english()).second;
        });
    }
    std::erase_if(review.groups, [](const FindingGroup& group) { return group.findings.empty(); });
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
        addGroups(rule, std::move(findings), review.groups);
    }
    std::ranges::stable_sort(review.groups, std::greater(), &FindingGroup::severity);
    if (survey) {
        review.views = std::move(survey->views);
        review.floor = std::move(survey->floor);
        review.coverage = survey->coverage;
    }
    return review;
}

std::optional<std::vector<LevelReview>> reviewLevels(std::span<const std::string> levels,
                                                     const LevelLoader& load, const ReviewProgress& progress,
                                                     const std::stop_token& stop)
{
    std::vector<LevelReview> reviews;
    std::set<std::string> saidAboutProject;
    for (const std::string& level : levels) {
        progress(reviews.size(), level);
        Result<LoadedLevel> loaded = load(level);
        std::optional<LevelReview> review =
            loaded ? reviewOf(std::make_shared<const Scene>(std::move(loaded->scene)), stop)
                   : unreadable(loaded.error());
        if (!review || stop.stop_requested()) {
            return std::nullopt;
        }
        review->name = review->level = level;
        review->notes = loaded ? std::move(loaded->notes) : Messages();
        dropRepeatsAboutProject(*review, saidAboutProject);
        reviews.push_back(std::move(*review));
    }
    return reviews;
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
