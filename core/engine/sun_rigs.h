#pragma once

#include "core/engine/object_node.h"

#include <optional>

namespace luxbench {

/// SunSky, CesiumSunSky or HDRIBackdrop, by the bare name of its class.
bool isSunRig(std::string_view className);

/// What a component of such an actor holds where the level saves nothing. Empty for any other component.
/// The evidence: docs/daylight.md.
std::optional<std::vector<ObjectLine>> stockLinesOfRig(std::string_view className, const ObjectNode& actor,
                                                       std::string_view componentClass);

} // namespace luxbench
