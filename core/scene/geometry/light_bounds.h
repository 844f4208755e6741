#pragma once

#include "core/scene/scene.h"

// Where lights reach, whatever they give there: what the renderer pays for.
namespace luxbench {

/// A local light's sphere, cut down to its cone or to the half in front of a rect. Walls play no part.
struct LightReach {
    const Actor* actor = nullptr;
    Vec3 centre = Vec3::Zero();
    Vec3 axis = Vec3::UnitX();
    double radiusCm = 0.0;
    double cosHalfAngle = -1.0;

    [[nodiscard]] bool holds(const Vec3& point) const;
};

/// A light that Affects World and is visible.
bool isLitUp(const Actor& actor);

/// Of the local lights that are on, and whose position and radius are known.
std::vector<LightReach> reachesOf(const Scene& scene);

/// Groups of more than `most` lights that share a point, by index. Each starts with a light that no earlier
/// one has. It tries a few points in each light, so it can miss a sliver.
std::vector<std::vector<std::size_t>> crowdsOf(std::span<const LightReach> reaches, std::size_t most);

} // namespace luxbench
