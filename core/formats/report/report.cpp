#include "core/formats/report/report.h"

#include "core/base/files.h"
#include "core/formats/report/level_pages.h"

#include <fmt/format.h>

namespace luxbench {
namespace {

using Rows = std::vector<HtmlPage::Row>;

Message verbatim(std::string_view text)
{
    return Message::verbatim(std::string(text));
}

std::string anchorOf(const LevelReview& review, std::span<const LevelReview> reviews)
{
    return fmt::format("level-{}", &review - reviews.data() + 1);
}

void addContents(HtmlPage& page, std::span<const LevelReview> reviews, const Collation& collation)
{
    Rows rows{{{translatable("core", "Findings"), {}, {}, "findings"}, {collation.tally.sentence()}, {}}};
    if (!collation.notSeen.empty()) {
        rows.push_back({{translatable("core", "Not seen"), {}, {}, "not-seen"}, {}, {}});
    }
    for (const LevelReview& review : reviews) {
        Tally own;
        for (const CollatedGroup& collated : collation.groups) {
            for (const CollatedGroup::Part& part : collated.parts) {
                own.add(std::span(&part.group, part.review == &review && !collated.isKnown ? 1 : 0));
            }
        }
        rows.push_back({{verbatim(review.name), "names", {}, review.scene ? anchorOf(review, reviews) : ""},
                        {review.reviewedIn.empty()
                             ? own.sentence()
                             : translatable("core", "Reviewed in %1")
                                   .arg(review.reviewedIn.substr(review.reviewedIn.rfind('/') + 1)),
                         own.errors > 0     ? "error"
                         : own.warnings > 0 ? "warning"
                                            : ""},
                        {review.scene ? coverageOfScene(*review.scene).summary() : Message(), "muted"}});
    }
    page.table(
        {translatable("core", "Contents"), translatable("core", "Findings"), translatable("core", "Seen")},
        rows);
}

void addFindings(HtmlPage& page, std::span<const LevelReview> reviews, std::vector<CollatedGroup> groups)
{
    std::ranges::stable_sort(groups, std::greater(),
                             [](const CollatedGroup& collated) { return collated.group().severity; });
    Rows open;
    Rows waived;
    Rows known;
    for (const CollatedGroup& collated : groups) {
        const FindingGroup& group = collated.group();
        const LevelReview& review = *collated.parts.front().review;
        HtmlPage::Row row{{nameOf(group.severity), keyOf(group.severity)},
                          {group.title, {}, verbatim(group.code)},
                          {verbatim(review.name.substr(review.name.rfind('/') + 1)), "names",
                           group.subjects(), review.scene ? anchorOf(review, reviews) : ""},
                          {collated.sentence(), "names",
                           collated.fix.proposal ? translatable("core", "Fix: %1").arg(collated.fix.sentence)
                                                 : collated.fix.sentence}};
        if (group.waivedBecause) {
            row.push_back({verbatim(*group.waivedBecause)});
        }
        (group.waivedBecause ? waived : collated.isKnown ? known : open).push_back(std::move(row));
    }
    Messages headings{translatable("core", "Severity"), translatable("core", "Finding"),
                      translatable("core", "Where"), translatable("core", "Why")};
    page.anchoredHeading(2, translatable("core", "Findings"), "findings");
    const std::vector<int> percents{9, 21, 24, 46};
    page.sizedTable(headings, percents, open);
    if (open.empty()) {
        page.paragraph(translatable("core", "No findings."));
    }
    if (!known.empty()) {
        page.heading(3, translatable("core", "Known from the baseline"));
        page.sizedTable(headings, percents, known);
    }
    if (!waived.empty()) {
        headings.push_back(translatable("core", "Waived because"));
        page.heading(3, translatable("core", "Waived"));
        page.sizedTable(headings, {9, 19, 20, 32, 20}, waived);
    }
}

void addUnusedWaivers(HtmlPage& page, std::span<const Waiver> unused)
{
    Rows rows;
    for (const auto& [code, subject, reason, level] : unused) {
        rows.push_back({{verbatim(code)}, {verbatim(subject), {}, verbatim(level)}, {verbatim(reason)}});
    }
    if (!rows.empty()) {
        page.heading(3, translatable("core", "Waivers that match nothing"));
        page.table({translatable("core", "Finding"), translatable("core", "Subject"),
                    translatable("core", "Reason")},
                   rows);
    }
}

} // namespace

std::string htmlReport(const std::string& title, std::span<const LevelReview> reviews,
                       std::span<const Waiver> waivers, const Message::Translator& translate)
{
    Collation collation = collate(reviews, waivers);
    vetFixes(collation);
    return collatedReport(title, reviews, collation, waivers, translate, {}).value_or("");
}

std::optional<std::string> collatedReport(const std::string& title, std::span<const LevelReview> reviews,
                                          const Collation& collation, std::span<const Waiver> waivers,
                                          const Message::Translator& translate, const std::stop_token& stop)
{
    HtmlPage page(translatable("core", "Lighting review: %1").arg(title), translate);
    for (const LevelReview& review : reviews) {
        if (review.scene && !review.scene->unrealProject.empty()) {
            page.hideFolder(fromPath(toPath(review.scene->unrealProject).parent_path() / ""));
        }
    }
    page.paragraph(collation.verdict(), "verdict");
    const auto readCount = std::ranges::count_if(
        reviews, [](const LevelReview& review) { return review.scene || !review.reviewedIn.empty(); });
    page.paragraph(translatable("core", "Seen: %1. Levels read: %2 of %3.")
                       .arg(collation.coverage.summary())
                       .arg(readCount)
                       .arg(reviews.size()),
                   "strong");
    addContents(page, reviews, collation);
    addFindings(page, reviews, collation.groups);
    addUnusedWaivers(page, unusedWaivers(reviews, waivers));
    if (!collation.notSeen.empty()) {
        page.anchoredHeading(2, translatable("core", "Not seen"), "not-seen");
    }
    for (const CollatedGap& gap : collation.notSeen) {
        page.paragraph(gap.sentence());
    }
    for (const LevelReview& review : reviews) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (review.scene) {
            page.anchoredHeading(2, verbatim(review.name), anchorOf(review, reviews));
            addLevelPages(page, review, stop);
        }
    }
    page.paragraph(
        translatable(
            "core",
            "Made by Luxbench from the engine's formulas. Nothing here was measured in a running editor."),
        "small");
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(page).finish());
}

} // namespace luxbench
