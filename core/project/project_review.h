#pragma once

#include "core/project/open_scene.h"
#include "core/review/review.h"

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace luxbench {

struct ProjectReviewOptions {
    bool isOneLevel = false; ///< Only the level that the request would open.
    /// Is told how many levels are done, of how many, and which is next.
    std::function<void(std::size_t done, std::size_t total, const std::string& level)> onProgress;
    std::function<void(const OpenedScene&)> onOpened;
    std::stop_token stop;
};

/// Reviews the levels of a .uproject, each opened as `request` asks. One that cannot be read is a finding, so
/// that the rest go on; but with no other level to review, it is a failure. Empty if it was stopped.
Result<std::vector<LevelReview>> reviewUnrealProject(const std::string& path, OpenRequest request,
                                                     const ProjectReviewOptions& options = {});

} // namespace luxbench
