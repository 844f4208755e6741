#pragma once

#include "core/base/grouped_notes.h"
#include "core/scene/properties/property.h"
#include "core/scene/scene.h"

// What the outputs that set one property after another have in common: Python, C++ and the Details clipboard.
namespace luxbench {

inline constexpr std::string_view overrideFlagPrefix = "bOverride_";

/// In each pair the first must be set before the second, or the editor would alter the second again.
inline constexpr std::array<std::pair<PropertyId, PropertyId>, 3> orderedProperties{
    {{PropertyId::IntensityUnits, PropertyId::Intensity},
     {PropertyId::UseInverseSquaredFalloff, PropertyId::IntensityUnits},
     {PropertyId::OuterConeAngle, PropertyId::InnerConeAngle}}};

/// Those that the engine has, in an order that keeps to `orderedKeys`.
std::span<const Property* const> propertiesInSafeOrder();

/// What turns an object that holds `base` into `actor`. An intensity never goes without its unit.
std::vector<const Property*> propertiesToSet(const Actor& actor, const Actor& base,
                                             const EngineVersion& engine);

/// The engine's struct that holds this property on this actor, such as Settings; empty if there is none.
std::string_view structOf(const Property& property, const Actor& actor);

/// The class that does this actor's job inside another actor; empty if there is none.
std::string_view componentClassOf(const Actor& actor);

/// These actors, in load order, as they can be made anew in the scene's engine. Rooms become their cubes.
/// What was converted or left out goes to `notes`.
std::vector<Actor> actorsToCreate(const Scene& scene, ActorIds ids, GroupedNotes& notes);

} // namespace luxbench
