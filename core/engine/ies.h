#pragma once

#include "core/base/geometry.h"
#include "core/engine/light.h"
#include "core/photometry/distribution.h"

#include <optional>

// How the engine lays an IES profile on a light.
namespace luxbench {

/// For a direction that leaves the light, in its own space and of any length. The nadir is +X; horizontal
/// 0 is -Y, and 90 is -Z.
ProfileAngles profileAnglesOf(const Vec3& localDirection);

/// The share of the light's peak that goes that way.
double profileShare(const LightProfile& profile, const Vec3& localDirection);

/// Whether a local light has a profile: its file, or an asset that was not read.
bool hasProfile(const Light& light);

/// Whether the profile's peak times IESBrightnessScale takes the place of Intensity.
bool takesIesIntensity(const Light& light);

/// That number, which still goes through the light's unit. Empty unless the light takes it from a known file.
std::optional<double> iesIntensityOf(const Light& light);

/// The light that the engine adds by repeating the table's first and last vertical angles to the poles.
Lumens fluxRepeatedPastEdges(const LightProfile& profile);

} // namespace luxbench
