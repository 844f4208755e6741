#pragma once

#include "core/engine/emitter.h"
#include "core/scene/scene.h"

namespace luxbench {

/// The lights of a scene that give something, ready to be summed.
struct LightField {
    std::vector<Emitter> emitters;
    std::size_t leftOutCount = 0;     ///< Lights whose output cannot be known.
    std::size_t nonPhysicalCount = 0; ///< Emitters with exponent falloff.
};

LightField lightFieldOf(const Scene& scene);

/// Whether the two give the same field, so that an edit of exposure need not solve again.
bool haveSameLights(const Scene& a, const Scene& b);

/// Direct and unshadowed, on a surface with the unit `normal`.
Lux illuminance(const LightField& field, const Vec3& point, const Vec3& normal);

/// What a reading of this field includes and what it leaves out.
Message coverageOf(const LightField& field);

} // namespace luxbench
