#pragma once

#include "core/scene/properties/property.h"

// Moves the property table's values between an Actor and the lines of an engine object.
namespace luxbench {

/// Takes the lines that we model out of `node` and into `actor`. Returns the properties that had one.
Result<std::bitset<mostProperties>> takeProperties(ObjectNode& node, Home home, Actor& actor,
                                                   Messages& notes);

/// Takes the UCSModifiedProperties lines. Returns the properties that they say a construction script set.
std::bitset<mostProperties> takeScripted(ObjectNode& component, const Actor& actor);

/// As takeProperties, for the post-process settings of a volume or a camera. A value without its override
/// flag stays in the line.
Result<void> takeSettings(ObjectNode& node, Actor& actor, const ProjectSettings& project);

/// Adds the lines that differ from the class default, and those that must always be written.
void putProperties(ObjectNode& node, Home home, const Actor& actor, const EngineVersion& engine);
void putSettings(ObjectNode& node, const Actor& actor);

/// "Key: cause", on the line's number.
tl::unexpected<Error> failureOn(const ObjectLine& line, const Error& error);

} // namespace luxbench
