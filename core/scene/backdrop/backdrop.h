#pragma once

#include "core/scene/actor.h"

#include <unordered_map>

namespace luxbench {

/// One placed mesh. All that it shares with others is in its prototype.
struct Instance {
    ActorId id = 0;     ///< From the same count as the actors'.
    ActorId parent = 0; ///< Another instance; 0 for none.
    std::uint32_t prototype = 0;
    Transform transform;
    std::string label;
    std::string actorName;  ///< As in Origin.
    std::string actorLabel; ///< As in Origin.

    bool operator==(const Instance&) const = default;
};

/// The meshes of a level or a model, which are seen far more often than they are edited. It never changes, so
/// scenes share it and compare it by pointer.
class Backdrop {
public:
    /// Each prototype is a shape with no id, place or name. The instances' ids must rise.
    Backdrop(std::vector<Actor> prototypes, std::vector<Instance> instances);

    [[nodiscard]] const std::vector<Actor>& prototypes() const { return prototypes_; }
    [[nodiscard]] const std::vector<Instance>& instances() const { return instances_; }
    /// For each instance, the id at the top of its attachments.
    [[nodiscard]] const std::vector<ActorId>& roots() const { return roots_; }
    /// The instances that are not hidden.
    [[nodiscard]] std::size_t visibleCount() const { return visibleCount_; }
    /// Null if there is none.
    [[nodiscard]] const Instance* find(ActorId id) const;
    [[nodiscard]] ActorId lastId() const { return instances_.empty() ? 0 : instances_.back().id; }
    /// The actor that it was made from.
    [[nodiscard]] Actor actorOf(const Instance& instance) const;

private:
    std::vector<Actor> prototypes_;
    std::vector<Instance> instances_;
    std::vector<ActorId> roots_;
    std::size_t visibleCount_ = 0;
};

/// A mesh that was read and not edited since. One that glows is a light, and stays an actor.
bool suitsBackdrop(const Actor& actor);

class BackdropBuilder {
public:
    /// In any order. The actor must suit a backdrop.
    void add(Actor actor);
    /// Null if nothing was added.
    std::shared_ptr<const Backdrop> finish() &&;

private:
    std::vector<Actor> prototypes_;
    std::unordered_multimap<std::size_t, std::uint32_t> prototypesByHash_;
    std::vector<Instance> instances_;
};

} // namespace luxbench
