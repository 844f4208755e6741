#pragma once

#include "core/base/geometry.h"
#include "core/engine/light.h"

// How the deferred renderer shades from a source with a size. Points and normals are in the light's own
// space: it sits at the origin and points along +X.
namespace luxbench {

/// A sphere stretched along Z: the source of a point or spot light.
struct Capsule {
    Centimetres radius;
    Centimetres length;
    bool operator==(const Capsule&) const = default;
};

struct CapsuleTerms {
    double inverseSquarePerSquareCm = 0.0;
    double cosine = 0.0; ///< Wrapped around the terminator by the source radius.
};

CapsuleTerms capsuleTerms(const Capsule& capsule, const Vec3& point, const Vec3& normal);

/// Width along Y, height along Z.
struct Panel {
    Centimetres halfWidth;
    Centimetres halfHeight;
    Centimetres doorDepth; ///< How far the barn doors reach forward; 0 where the engine ignores them.
    double doorSlope = 0.0;
    bool operator==(const Panel&) const = default;
};

Panel panelOf(const Light& light);

/// The engine spreads a rect light over half its area, so it shines with twice its nominal figure.
inline constexpr double rectGain = 2.0;

/// Lux for each nominal candela, before the radius window.
double panelLuxPerCandela(const Panel& panel, const Vec3& point, const Vec3& normal);

/// The share of the panel's flux that gets past its barn doors.
Fraction barnDoorTransmission(const Panel& panel);

} // namespace luxbench
