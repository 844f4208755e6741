#pragma once

#include "core/scene/properties/property.h"
#include "core/scene/scene.h"

// What is better changed in a Blueprint than on the actors that were placed from it.
namespace luxbench {

/// Whether a construction script sets it, and so would undo any change to the placed actor.
bool isScripted(const Actor& actor, const Property& property);

/// Names the Blueprint and the values that its construction script sets. Empty if there are none.
Message scriptedValuesNote(const Actor& actor);

/// Which Blueprint to change, and to what, where its placed actors all get one value, or cannot take it.
Messages blueprintAdvice(const Scene& before, const Scene& after);

} // namespace luxbench
