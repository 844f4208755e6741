#pragma once

#include "core/engine/emitter.h"

// One local light on its own, along and across its axis. The meter faces back along the axis.
namespace luxbench {

Lux onAxis(const Emitter& emitter, Centimetres distance);

/// What a real point source of the same intensity on its axis would give; empty for a non-physical light.
std::optional<Lux> idealOnAxis(const Emitter& emitter, Centimetres distance);

/// On a wall `distance` ahead, `offset` along the light's Y axis.
Lux acrossBeam(const Emitter& emitter, Centimetres distance, Centimetres offset);

/// The width on that wall of the part that gets at least `share` of the light at its centre.
Centimetres poolWidth(const Emitter& emitter, Centimetres distance, Fraction share);

/// The share of its light that the attenuation radius leaves at `distance`.
Fraction keptAt(const Emitter& emitter, Centimetres distance);

/// How far along its axis the light meets a level plane; for a point light, how far it is from that plane.
std::optional<Centimetres> throwTo(const Emitter& emitter, Centimetres planeHeight);

} // namespace luxbench
