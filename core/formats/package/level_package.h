#pragma once

#include "core/base/geometry.h"
#include "core/engine/object_node.h"
#include "core/formats/package/package.h"

#include <map>

namespace luxbench {

struct Sublevel {
    std::string package;
    Transform transform;
    bool isAlwaysLoaded = false;
};

/// An Outliner folder of a level whose actors name theirs by FolderGuid.
struct ActorFolder {
    std::string label; ///< Empty for one that was deleted.
    std::string parentGuid;
};

/// What a level's own package, or one of its one-file-per-actor packages, holds.
struct LevelContents {
    /// As T3D has them, except that a root component is relative to its AttachParent, which may be in another
    /// actor.
    std::vector<ObjectNode> actors;
    std::vector<Sublevel> sublevels;
    std::map<std::string, ActorFolder> foldersByGuid;
    std::string level; ///< The package of the level that they are in, if that is known.
    bool isLevel = false;
    bool usesExternalActors = false;
    Messages problems;                              ///< One for each object that could not be read.
    std::shared_ptr<const ObjectGeometry> builtBsp; ///< Null where it has none.
    bool isLightingScenario = false;
    std::vector<std::string> oldVolumes; ///< The labels of those saved before 4.25.
};

LevelContents contentsOf(const Package& package);

/// A struct of X, Y and Z in a line; `otherwise` where there is none.
Vec3 vectorOf(const ObjectNode& node, std::string_view key, const Vec3& otherwise);
/// The members of a struct in a line, as lines; none where there is no such struct.
ObjectNode membersOf(const ObjectNode& node, std::string_view key);

} // namespace luxbench
