#pragma once

#include "core/scene/scene.h"

#include <unordered_map>

namespace luxbench {

/// Names the editor's object: its level, actor and component. Every placement of a level shares it.
std::string editorObjectOf(const Origin& origin);
/// That and its placement: the same at each reading of a level, and different for everything in it.
std::string identityOf(const Origin& origin);

/// Gives the actors and instances of `fresh` the ids that they have in `known`, and the others ids after
/// `lastId`. Returns the new id for each old one.
std::unordered_map<ActorId, ActorId> adoptIds(Scene& fresh, const Scene& known, ActorId lastId);

} // namespace luxbench
