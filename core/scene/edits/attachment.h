#pragma once

#include "core/scene/scene.h"

#include <unordered_map>

// Every actor keeps its world transform; attachment only says what moves along with what.
namespace luxbench {

/// Whether `ancestor` is the actor itself, its parent, or further up.
bool descendsFrom(const Scene& scene, ActorId actor, ActorId ancestor);

/// 0 detaches. Fails, with nothing changed, where that would make a circle.
Result<void> attach(Scene& scene, const ActorIds& children, ActorId parent);

/// Attaches one actor after another, in a time that does not grow with the length of their chains.
/// Nothing else may change the scene's attachments while it lives.
class Attacher {
public:
    explicit Attacher(Scene& scene) : scene_(scene) {}

    /// As `attach`.
    Result<void> attach(ActorId child, ActorId parent);

private:
    ActorId topOf(ActorId id);

    Scene& scene_;
    std::unordered_map<ActorId, ActorId> shortcuts_; ///< To an ancestor.
};

/// Detaches each actor whose parent is gone, and one actor of each circle.
void mendAttachments(Scene& scene);

/// Moves and turns, with its parent, each attached actor that the edit from `before` left where it was.
void carryAttached(const Scene& before, Scene& after);

/// Adds actors from another scene with new ids, and keeps their attachments to each other.
ActorIds addActors(Scene& scene, std::vector<Actor> actors);

} // namespace luxbench
