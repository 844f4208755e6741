#pragma once

#include "core/scene/properties/property.h"
#include "core/scene/scene.h"

namespace luxbench {

/// Sets a property as the editor's Details panel would: within its range, a new unit keeping the
/// brightness, and one cone angle pushing the other along. On failure the actor is unchanged.
Result<void> editProperty(Actor& actor, const Property& property, Value value, const EngineVersion& engine);

/// Takes the class defaults for every value that sits in a Blueprint.
void assumeClassDefaults(Actor& actor);

/// Adds an actor with a label of its own. A local light is as bright as the scene's last one, or else the
/// editor's 8 cd, in the project's unit.
ActorId placeActor(Scene& scene, ActorKind kind, const Vec3& location);

/// `wanted`, or that with the next number that no actor has.
std::string uniqueLabel(const Scene& scene, const std::string& wanted);

/// Adds copies with labels of their own.
ActorIds duplicateActors(Scene& scene, const ActorIds& ids, const Vec3& offset);

/// The height at which a light placed in the plan should hang.
Centimetres mountingHeight(const Scene& scene);

} // namespace luxbench
