#include "core/review/waiver.h"

#include "core/base/text.h"
#include "core/review/rule.h"

#include <algorithm>

namespace luxbench {
namespace {

std::vector<Waiver> waiversFor(const LevelReview& review, std::span<const Waiver> more)
{
    std::vector<Waiver> all = review.scene ? review.scene->waivers : std::vector<Waiver>();
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

/// A level on its own has no package, and then every waiver is for it.
bool isForLevel(const Waiver& waiver, const std::string& level)
{
    return waiver.level.empty() || level.empty() || equalsIgnoringCase(waiver.level, level);
}

bool isUsedIn(const Waiver& waiver, const LevelReview& review)
{
    return std::ranges::any_of(review.groups, [&](const FindingGroup& group) {
        return group.code == waiver.code && std::ranges::any_of(group.findings, [&](const Finding& finding) {
                   return waives(waiver, group.code, finding, review.level);
               });
    });
}

Message counted(std::size_t count, const Message& one, const Message& several)
{
    return count == 1 ? one : several.arg(count);
}

} // namespace

bool waives(const Waiver& waiver, std::string_view code, const Finding& finding, const std::string& level)
{
    return waiver.code == code &&
           (waiver.subject.empty() ||
            equalsIgnoringCase(trimmed(waiver.subject), trimmed(finding.subject))) &&
           isForLevel(waiver, level);
}

std::vector<FindingGroup> groupsAfterWaivers(const LevelReview& review, std::span<const Waiver> more)
{
    const std::vector<Waiver> waivers = waiversFor(review, more);
    std::vector<FindingGroup> groups;
    for (const FindingGroup& whole : review.groups) {
        std::vector<FindingGroup> parts;
        for (const Finding& finding : whole.findings) {
            const auto waiver = std::ranges::find_if(
                waivers, [&](const Waiver& own) { return waives(own, whole.code, finding, review.level); });
            const auto reason = waiver == waivers.end() ? std::nullopt : std::optional(waiver->reason);
            auto part = std::ranges::find(parts, reason, &FindingGroup::waivedBecause);
            if (part == parts.end()) {
                part = parts.insert(part, {whole.code, whole.severity, whole.title, {}, reason});
            }
            part->findings.push_back(finding);
        }
        std::ranges::move(parts, std::back_inserter(groups));
    }
    std::ranges::stable_partition(groups, [](const FindingGroup& group) { return !group.waivedBecause; });
    return groups;
}

std::vector<Waiver> unusedWaivers(std::span<const LevelReview> reviews, std::span<const Waiver> more)
{
    std::vector<Waiver> unused;
    for (const LevelReview& review : reviews) {
        for (const Waiver& waiver : waiversFor(review, more)) {
            if (isForLevel(waiver, review.level) && std::ranges::find(unused, waiver) == unused.end() &&
                std::ranges::none_of(reviews,
                                     [&](const LevelReview& any) { return isUsedIn(waiver, any); })) {
                unused.push_back(waiver);
            }
        }
    }
    return unused;
}

void Tally::add(std::span<const FindingGroup> groups)
{
    for (const FindingGroup& group : groups) {
        ++(group.waivedBecause                   ? waived
           : group.severity == Severity::Error   ? errors
           : group.severity == Severity::Warning ? warnings
                                                 : notes);
    }
}

bool Tally::reaches(Severity severity) const
{
    return errors > 0 || (severity <= Severity::Warning && warnings > 0) ||
           (severity == Severity::Note && notes > 0);
}

Message Tally::sentence() const
{
    const Message open =
        errors + warnings + notes == 0
            ? translatable("core", "No findings")
            : translatable("core", "%1, %2, %3")
                  .arg(counted(errors, translatable("core", "1 error"), translatable("core", "%1 errors")))
                  .arg(counted(warnings, translatable("core", "1 warning"),
                               translatable("core", "%1 warnings")))
                  .arg(counted(notes, translatable("core", "1 note"), translatable("core", "%1 notes")));
    return waived == 0 ? open : translatable("core", "%1; %2 waived").arg(open).arg(waived);
}

Result<void> addWaiver(std::vector<Waiver>& waivers, Waiver waiver)
{
    waiver.code = lowerCase(trimmed(waiver.code));
    waiver.level = std::string(trimmed(waiver.level));
    waiver.reason = std::string(trimmed(waiver.reason));
    if (waiver.code != unreadableLevelCode &&
        std::ranges::find(reviewRules(), waiver.code, &Rule::code) == reviewRules().end()) {
        return failure(translatable("core", "\"%1\" is not the code of a finding").arg(excerpt(waiver.code)));
    }
    if (waiver.reason.empty()) {
        return failure(translatable("core", "the waiver of %1 needs a reason").arg(waiver.code));
    }
    std::erase_if(waivers, [&waiver](const Waiver& other) {
        return other.code == waiver.code && other.subject == waiver.subject && other.level == waiver.level;
    });
    waivers.push_back(std::move(waiver));
    return {};
}

} // namespace luxbench
