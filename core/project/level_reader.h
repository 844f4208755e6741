#pragma once

#include "core/engine/object_node.h"
#include "core/project/project_content.h"

#include <functional>

namespace luxbench {

/// Told how many files are read, of those known so far. Returning false cancels.
using Progress = std::function<bool(std::size_t done, std::size_t total)>;

struct LevelObjects {
    ObjectNode root; ///< As parseT3d gives it, with a Map for the level and for each that it brings in.
    std::string level;
    Messages notes;
};

/// A level with its external actors, sublevels and Blueprint values; or one external actor alone.
/// Only `package` itself must be sound: any other that is not is left out with a note.
Result<LevelObjects> readLevel(const Package& package, ProjectContent& content, const Progress& progress);

} // namespace luxbench
