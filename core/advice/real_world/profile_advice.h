#pragma once

#include "core/scene/scene.h"

// Making a light give what its luminaire's file says.
namespace luxbench {

/// Gives a local light the profile, and returns what else was changed. A light that has an IES asset keeps
/// its settings, since the file only tells us what that asset holds. Any other takes the file's brightness.
Messages putProfile(Actor& actor, Shared<LightProfile> profile);

/// Keeps the light's peak, unless an IES asset remains.
void removeProfile(Actor& actor, const EngineVersion& engine);

/// Says so if Use IES Intensity is on in a unit that does not give the file's candelas, and no one has
/// changed the scale to suit. Otherwise empty.
Message iesUnitTrap(const Light& light, const EngineVersion& engine);

/// One way in which a light differs from its luminaire, and the light with that put right.
struct ProfileAdvice {
    enum class Topic { Brightness, Shape, Aim };
    Topic topic;
    Message sentence;
    Actor fixed;
};

/// At most one on each topic. Empty without a profile.
std::vector<ProfileAdvice> adviceOnProfile(const Actor& actor, const EngineVersion& engine);

} // namespace luxbench
