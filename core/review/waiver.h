#pragma once

#include "core/review/review.h"

namespace luxbench {

bool waives(const Waiver& waiver, std::string_view code, const Finding& finding, const std::string& level);

/// The level's groups under its scene's waivers and `more`: the open ones, and then the waived ones.
std::vector<FindingGroup> groupsAfterWaivers(const LevelReview& review, std::span<const Waiver> more = {});

/// Waivers, of the scenes or of `more`, that match no finding. Those for other levels are left out.
std::vector<Waiver> unusedWaivers(std::span<const LevelReview> reviews, std::span<const Waiver> more = {});

/// Counts groups, since each is one thing to look at.
struct Tally {
    std::size_t errors = 0;
    std::size_t warnings = 0;
    std::size_t notes = 0;
    std::size_t waived = 0;

    void add(std::span<const FindingGroup> groups);
    [[nodiscard]] bool reaches(Severity severity) const;
    /// "1 error, 2 warnings, 0 notes".
    [[nodiscard]] Message sentence() const;
};

/// Replaces any for the same code, subject and level. It needs a known code and a reason.
Result<void> addWaiver(std::vector<Waiver>& waivers, Waiver waiver);

} // namespace luxbench
