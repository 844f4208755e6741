#pragma once

#include "core/solver/solve.h"

// What is seen along rays: for cameras, luminance meters and picking.
namespace luxbench {

struct Ray {
    Vec3 origin = Vec3::Zero();
    Vec3 direction = Vec3::UnitX(); ///< Of unit length.
};

struct SurfaceHit {
    ActorId actor = 0;
    Centimetres distance;
    Vec3 point = Vec3::Zero();
    Vec3 normal = Vec3::UnitZ(); ///< Of unit length, on the side that the ray came from.
    double albedo = 0.0;
};

/// Any visible surface counts, whether or not it casts shadows.
std::optional<SurfaceHit> firstHit(const LightField& field, const Ray& ray);

struct Sight {
    Rgb luminance = Rgb::Zero(); ///< In cd/m². The sky light's where nothing was hit.
    std::optional<SurfaceHit> hit;
    Rgb gathered = Rgb::Zero(); ///< The part of the luminance that random rays found, which is noisy.
};

/// Each `pass` from 0 up is an independent estimate, and their mean converges. It is quickest where each
/// run of 256 rays lands close together. Empty if it was stopped.
std::optional<std::vector<Sight>> lookAlong(const LightField& field, std::span<const Ray> rays, int pass = 0,
                                            const SolveOptions& options = {});

} // namespace luxbench
