#pragma once

#include "core/exposure/exposure_layers.h"
#include "core/scene/changes.h"

#include <map>

// What a camera gets from two exposure stacks, wherever it stands.
namespace luxbench {

/// For each actor of a later scene that has one, its counterpart in an earlier scene.
using Pairing = std::map<ActorId, ActorId>;

/// Rows with the key "exposure" for each place where the picture differs: outside all bounded volumes, in
/// each of them, across its blend radius, and through each camera. Their values are white points in cd/m².
/// `gain` is how much brighter the whole scene is after. Without a `pairing`, cameras go by their ids.
std::vector<Change> exposureChanges(const Scene& before, const Scene& after, Stops gain = {},
                                    const Pairing* pairing = nullptr);

/// The row with the most stops either way; null if none has any.
const Change* largestOf(std::span<const Change> changes);

/// The settings in force through a camera, in the middle of a bounded volume, or else outside all of those.
ExposureSettings exposureWhereItActs(const Scene& scene, const Actor& holder);
/// The same, for many questions to one scene.
ExposureSettings exposureWhereItActs(const ExposureStack& stack, const ProjectSettings& project,
                                     const Actor& holder);

/// Whether the test holds for the settings anywhere in the scene.
bool isAnywhere(const Scene& scene, const std::function<bool(const ExposureSettings&)>& test);

/// The engine's and the project's settings, before any volume.
ExposureSettings defaultExposure(const ProjectSettings& project);

/// Puts `wanted` under everything that the volumes set: in an unbound volume that comes first, or else in a
/// new one. Fields that an unbound volume sets outright need nothing. Returns that volume, or 0 if none was
/// needed.
ActorId pinDefaults(Scene& scene, ExposureOverrides wanted);

/// The editor saves only what differs from the default, so once a default changes, it may no longer hold the
/// value that was read. This makes the in-place script set the value either way.
void distrustValueRead(Actor& actor, const Property& property);

} // namespace luxbench
