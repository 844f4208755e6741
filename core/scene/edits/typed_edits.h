#pragma once

#include "core/base/typed_value.h"
#include "core/scene/properties/property.h"

namespace luxbench {

/// For every property but Intensity, where it depends on the light.
StopEffect stopEffectOf(const Property& property, const ProjectSettings& project);

/// The value that typing `text` in a number property's field gives this actor. Intensity takes any of the
/// engine's units, and the answer is in the light's own.
Result<double> typedValueFor(const Actor& actor, const Property& property, std::string_view text,
                             const ProjectSettings& project);

} // namespace luxbench
