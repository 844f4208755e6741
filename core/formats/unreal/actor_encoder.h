#pragma once

#include "core/scene/actor.h"

namespace luxbench {

/// The engine object for `actor`: its modelled values merged with all that was kept. The name is left to the
/// caller.
ObjectNode encodeActor(const Actor& actor, const EngineVersion& engine);

/// `node` without the boilerplate that encodeActor writes anew; empty if nothing else is in it.
Shared<ObjectNode> unmodelledPart(ObjectNode node, const ActorClass& actorClass);

/// The label as it will arrive in the editor, which takes neither an empty one nor "None".
std::string exportedLabel(const Actor& actor);

} // namespace luxbench
