#pragma once

#include "core/scene/backdrop/backdrop.h"
#include "core/scene/scene.h"

#include <functional>

namespace luxbench {

// To be edited, an instance is lifted: it becomes an actor with the same id. Whatever is attached together is
// either all instances or all actors.

/// Whether that instance has been deleted or lifted.
bool isTaken(const Scene& scene, ActorId id);
/// Null if there is none, or it is taken.
const Instance* findInstance(const Scene& scene, ActorId id);
void forEachInstance(const Scene& scene, const std::function<void(const Instance&)>& visit);
/// Of the actors and the instances, rising.
ActorIds allIdsOf(const Scene& scene);
/// Of an actor or an instance; null if there is neither.
const std::string* findLabel(const Scene& scene, ActorId id);

/// Passes over the ids that are not instances'.
void liftInstances(Scene& scene, const ActorIds& ids);
Scene withLifted(Scene scene, const ActorIds& ids);
/// Every instance is an actor, and there is no backdrop.
Scene withoutBackdrop(Scene scene);
/// The instances are left out, and their ids are not given again.
Scene withActorsOnly(Scene scene);
/// Puts back the lifted actors that have not been edited.
void settleInstances(Scene& scene);

/// Moves into the backdrop the actors that suit it. They keep their ids.
void moveMeshesToBackdrop(Scene& scene);
/// The actors must suit a backdrop, and have ids that the scene does not.
void addInstances(Scene& scene, std::vector<Actor> meshes);
/// Gives the actors and instances new ids, which must all differ, and keeps their attachments.
void renumber(Scene& scene, const std::function<ActorId(ActorId)>& newIdOf);
/// Adds the actors and instances of `other` with new ids, and returns those.
ActorIds addScene(Scene& scene, Scene other);

} // namespace luxbench
