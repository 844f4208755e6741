#pragma once

#include "core/scene/unused_meshes.h"
#include "core/scene/work_plane.h"

#include <optional>
#include <set>

namespace luxbench {

/// A part of a level that the game can switch on and off.
struct LevelLayer {
    enum class Kind { DataLayer, LightingScenario, Sublevel };

    std::string name;
    Kind kind = Kind::DataLayer;
    bool startsOn = true;
    bool isOn = true;        ///< What is off was not read.
    bool isOnDemand = false; ///< A sublevel that the game's script loads, so nobody here knows when.

    bool operator==(const LevelLayer&) const = default;
};

/// The floor that can be walked at about one height.
struct Storey {
    WorkPlane plane;
    double squareMetres = 0.0;

    bool operator==(const Storey&) const = default;
};

/// What reading a level found beside its actors. Nobody edits it.
struct LevelFacts {
    UnusedMeshes unusedMeshes;
    std::vector<LevelLayer> layers;
    std::optional<Transform> start;    ///< Where the player starts. Once floors are found, at eye height.
    std::vector<Storey> storeys;       ///< The lowest first.
    std::set<std::string> unevaluated; ///< Actors and project settings, by their names in unevaluated.h.

    bool operator==(const LevelFacts&) const = default;
};

} // namespace luxbench
