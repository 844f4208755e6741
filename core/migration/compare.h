#pragma once

#include "core/scene/change_set.h"

namespace luxbench {

struct SceneDifference {
    Message summary;
    std::vector<Change> changes; ///< Their actors are those of `after`.
};

/// The lights, atmospheres, volumes and cameras that differ, and the exposure that results. The scenes need
/// not share ids: actors are paired by their name in the editor and their label.
SceneDifference compareScenes(const Scene& before, const Scene& after);

} // namespace luxbench
