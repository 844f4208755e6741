#pragma once

#include "core/scene/properties/property.h"
#include "core/scene/scene.h"

namespace luxbench {

/// What a fix, a migration or a solve would make of a scene. Actors keep their ids.
struct Proposal {
    Scene scene;
    Messages notes; ///< What was left alone, or could not be preserved.
};

/// One side of a change.
struct Reading {
    Value value; ///< Empty where there is none. A choice is its engine name, and so a string.
    Message text;
    std::string_view unit; ///< Of an intensity: the engine's name for it.
};

/// One row of a before-and-after table.
struct Change {
    ActorId actor = 0; ///< 0 for the project, and for an actor that is gone.
    std::string subject;
    std::string key; ///< As in project files; or "actor" for one added or removed, "brightness", "exposure".
    Message field;
    Reading before;
    Reading after;
    /// How much brighter the light or the picture gets, where that can be said. A light has it on one row.
    std::optional<Stops> stops;
};

/// The project first, then the actors in order. An intensity and its unit make one row.
std::vector<Change> changesBetween(const Scene& before, const Scene& after);

/// The rows for one actor in two scenes, whatever its ids. It must be of the same kind in both.
std::vector<Change> changesBetween(const Scene& before, const Actor& was, const Scene& after,
                                   const Actor& is);
std::vector<Change> changesBetween(const ProjectSettings& before, const ProjectSettings& after);
Change additionOf(const Actor& actor);
Change removalOf(const Actor& actor);

/// How much more a light gives on its axis, colour and atmosphere included. Empty where it is off or unknown.
std::optional<Stops> stopsBetween(const Scene& before, const Actor& was, const Scene& after, const Actor& is);

/// Whether two values are the same to the engine's 32-bit floats and six decimals.
bool isSameValue(const Value& a, const Value& b);

/// Too small to show with two decimals.
bool isNegligible(Stops stops);

} // namespace luxbench
