#pragma once

#include "core/base/json_cursor.h"
#include "core/scene/level_facts.h"

// The work plane and the level's facts in a project file.
namespace luxbench {

Json workPlaneJson(const WorkPlane& plane);
WorkPlane readWorkPlane(const JsonCursor& json);

Json levelFactsJson(const LevelFacts& facts);
LevelFacts readLevelFacts(const JsonCursor& json);

} // namespace luxbench
