#pragma once

#include "core/engine/object_node.h"
#include "core/project/file_counter.h"
#include "core/project/level_layers.h"
#include "core/project/project_content.h"

namespace luxbench {

struct LevelObjects {
    ObjectNode root; ///< As parseT3d gives it, with a Map for the level and for each that it brings in.
    std::string level;
    Messages notes;
    std::vector<LevelLayer> layers;
    std::optional<Transform> start;
};

/// A level with its external actors, sublevels and Blueprint values; or one external actor alone.
/// Only `package` itself must be sound: any other that is not is left out with a note.
Result<LevelObjects> readLevel(const Package& package, ProjectContent& content, const Progress& progress);

/// The same with some layers switched otherwise than the game starts.
Result<LevelObjects> readLevelWith(const LayerChoices& choices, const Package& package,
                                   ProjectContent& content, FileCounter& files);

} // namespace luxbench
