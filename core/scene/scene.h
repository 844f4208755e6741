#pragma once

#include "core/scene/actor.h"
#include "core/scene/work_plane.h"

namespace luxbench {

using ActorIds = std::vector<ActorId>;

/// Everything that a project file holds. A plain value: undo keeps copies of it.
struct Scene {
    ProjectSettings project;
    WorkPlane workPlane;
    std::vector<Actor> actors; ///< In load order, which breaks ties between volumes; ids rise along it.

    bool operator==(const Scene&) const = default;

    [[nodiscard]] const EngineVersion& engine() const { return *project.engine; }
    [[nodiscard]] ActorIds ids() const;
    /// Null if there is no such actor.
    [[nodiscard]] const Actor* find(ActorId id) const;
    Actor* find(ActorId id);
    /// The last one, or null.
    [[nodiscard]] const Atmosphere* atmosphere() const;

    /// Gives the actor the next id.
    ActorId add(Actor actor);
    void remove(const ActorIds& ids);
};

} // namespace luxbench
