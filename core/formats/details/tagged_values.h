#pragma once

#include "core/scene/properties/property.h"

// Moves values between an Actor and pairs of a property's path and its text, such as Settings.CameraISO.
namespace luxbench {

/// The properties that these pairs hold for an actor of this kind.
std::vector<const Property*> propertiesIn(const std::vector<ObjectLine>& pairs, ActorKind kind);

/// Plain stores, as the pairs are one consistent state. On failure the actor is unchanged.
Result<void> takeValues(const std::vector<ObjectLine>& pairs, Actor& actor, const ProjectSettings& project,
                        Messages& notes);

/// The same keys with the actor's values. Text that is not modelled, or has not changed, stays as it was.
std::vector<ObjectLine> withValuesOf(const Actor& actor, std::vector<ObjectLine> pairs);

/// Moves a unit ahead of its intensity, and the like. Other pairs keep their places.
void sortIntoSafeOrder(std::vector<ObjectLine>& pairs, ActorKind kind);

} // namespace luxbench
