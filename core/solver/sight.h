#pragma once

#include "core/solver/solve.h"

#include <functional>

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
    Rgb tint = Rgb::Ones(); ///< Its colour at luminance 1.
};

/// Any visible surface counts, whether or not it casts shadows.
std::optional<SurfaceHit> firstHit(const LightField& field, const Ray& ray);

struct Sight {
    Rgb luminance = Rgb::Zero(); ///< In cd/m². The sky light's where nothing was hit.
    std::optional<SurfaceHit> hit;
    Rgb gathered = Rgb::Zero();  ///< The part of the luminance that random rays found, which is noisy.
    Rgb directLux = Rgb::Zero(); ///< On the surface that was hit.
};

/// Each `pass` from 0 up is an independent estimate, and their mean converges. It is quickest where each
/// run of 256 rays lands close together. Empty if it was stopped.
std::optional<std::vector<Sight>> lookAlong(const LightField& field, std::span<const Ray> rays, int pass = 0,
                                            const SolveOptions& options = {});

/// The direct light where a ray has hit, if that is known without solving. Called from several threads.
using KnownLux = std::function<std::optional<Rgb>(std::size_t ray, const SurfaceHit&)>;

/// The same for rays from one eye that each lie next to the one before, as a tile's pixels do in tileOrder.
/// Neighbours share the work of finding soft shadows. `take` is called from several threads, with a run of
/// sights and the index of its first ray. False if it was stopped, which may be after some runs.
bool lookThroughPixels(const LightField& field, std::span<const Ray> rays, int pass,
                       const SolveOptions& options,
                       const std::function<void(std::size_t, std::span<const Sight>)>& take,
                       const KnownLux& known = {});

} // namespace luxbench
