#pragma once

#include "core/engine/emitter.h"
#include "core/scene/coverage.h"
#include "core/scene/scene.h"
#include "core/scene/unevaluated.h"

namespace luxbench {

class SceneGeometry;

/// A door or a window of a room, as a rectangle.
struct Portal {
    Vec3 corner;
    Vec3 side;
    Vec3 up;
};

/// The lights of a scene that give something, and the surfaces that they meet. Any thread may read it.
struct LightField {
    std::vector<Emitter> emitters;
    std::size_t leftOutCount = 0;                  ///< Lights whose output cannot be known.
    std::size_t nonPhysicalCount = 0;              ///< Emitters with exponent falloff.
    std::shared_ptr<const SceneGeometry> geometry; ///< Null where the scene has no surfaces.
    bool hasShadows = true;
    bool hasBounce = false;
    std::size_t formlessCount = 0; ///< Visible shapes whose mesh is not known.
    Coverage coverage;
    std::optional<Emitter> visibleSky; ///< Where it is empty, a camera sees the sky lights.
    std::vector<Portal> portals;
    std::vector<Unevaluated> unevaluated;
    bool hasAtmosphereSky = false;
};

/// While an earlier field with the same surfaces is alive, the new one shares its geometry.
LightField lightFieldOf(const Scene& scene);

/// As a camera at `eye` has it: lights fade by their Max Draw Distance. Null where none has one.
std::shared_ptr<const LightField> fieldSeenFrom(const Vec3& eye, const LightField& field);

/// The actors of `after` whose edits bear on the light. Empty where more than that differs: a light or shape
/// was added or removed, or a setting changed.
std::optional<std::vector<const Actor*>> actorsRelit(const Scene& before, const Scene& after);

/// Whether the two give the same field, so that an edit of exposure need not solve again.
bool haveSameLights(const Scene& a, const Scene& b);

/// Whether readings need random rays: for bounce, emissive surfaces or a sky that shapes hide.
/// One reading then takes milliseconds, and not microseconds.
bool needsSampling(const LightField& field);

/// On a meter with the unit `normal`. Meters are on lighting channel 0.
Lux illuminance(const LightField& field, const Vec3& point, const Vec3& normal);

/// What comes straight from one of the field's emitters. It is 0 for a sky that shapes can hide.
Lux directIlluminance(const LightField& field, std::size_t emitter, const Vec3& point, const Vec3& normal);

/// How much of the scene a reading of this field saw, what it includes and what it leaves out.
Message coverageOf(const LightField& field);
/// The same without the counts of meshes and lights.
Message methodOf(const LightField& field);

} // namespace luxbench
