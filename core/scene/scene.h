#pragma once

#include "core/scene/actor.h"
#include "core/scene/work_plane.h"

namespace luxbench {

using ActorIds = std::vector<ActorId>;

/// What a reading includes.
struct Transport {
    bool hasShadows = true;
    bool hasBounce = false;
    Fraction defaultAlbedo{middleGrey}; ///< For shapes with none of their own.
    bool operator==(const Transport&) const = default;
};

/// A review finding that someone has accepted.
struct Waiver {
    std::string code;
    std::string subject; ///< A label; empty for every finding with this code.
    std::string reason;
    std::string level; ///< Empty for any level.
    bool operator==(const Waiver&) const = default;
};

/// Everything that a project file holds. A plain value: undo keeps copies of it.
struct Scene {
    ProjectSettings project;
    WorkPlane workPlane;
    std::vector<Actor> actors; ///< In load order, which breaks ties between volumes; ids rise along it.
    Transport transport;
    std::vector<Waiver> waivers;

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
    /// Detaches what was attached to them.
    void remove(const ActorIds& ids);
};

inline constexpr double headHeightCm = 150.0;

/// Where the window reads exposure: at head height over the middle of the work plane.
Vec3 viewpointOf(const Scene& scene);

} // namespace luxbench
