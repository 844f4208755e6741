#pragma once

#include "core/scene/properties/property.h"
#include "core/scene/scene.h"

// How large a number may be, wherever it comes from. Within these limits no formula overflows.
namespace luxbench {

/// Past the edge of the engine's largest world.
inline constexpr double maxCoordinateCm = 1e13;
/// 2 to this power is about as many candelas as any other unit may hold.
inline constexpr double maxIntensityEv = 50.0;

/// Either way from 0. It is wider than the property's range, since the editor too lets files hold more than
/// its fields take.
double maxMagnitudeOf(const Property& property);

/// Fails on a number that is past this either way, or is no number at all.
Result<void> checkMagnitude(double number, double maxMagnitude);

/// Each fails on the first number past its limit, and names the field.
Result<void> checkLimits(const Actor& actor);
Result<void> checkLimits(const Scene& scene);

/// For what must not be refused, such as a saved project. Returns a note on each number that it changed.
/// Actors that are as in `checked`, if that is given, are passed over.
Messages bringWithinLimits(Scene& scene, const Scene* checked = nullptr);

} // namespace luxbench
