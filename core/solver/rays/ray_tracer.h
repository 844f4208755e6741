#pragma once

#include "core/scene/geometry/surfaces.h"
#include "core/solver/kernels/kernels.h"

#include <optional>

struct RTCFilterFunctionNArguments;
struct RTCSceneTy;

namespace luxbench {

using Box3 = Eigen::AlignedBox3d;

// Which surfaces a ray meets. Bits 0 to 2 are those that cast shadows on that lighting channel.
inline constexpr unsigned shadowCasters = 8;
inline constexpr unsigned everySurface = 16;

inline unsigned rayMaskOf(const Surface& surface)
{
    return everySurface | (surface.castsShadow ? shadowCasters | surface.channels : 0U);
}

/// From a surface's mesh to the world.
Eigen::Affine3d placementOf(const Surface& surface);

inline kernels::Float3 toFloats(const Vec3& vector)
{
    return {static_cast<float>(vector.x()), static_cast<float>(vector.y()), static_cast<float>(vector.z())};
}

struct RayHit {
    std::size_t surface = 0;
    double distance = 0.0;
    Vec3 normal = Vec3::UnitZ(); ///< Of unit length, towards the ray's start.
};

/// All that is said to Embree. Directions are of unit length, and any thread may ask.
class RayTracer {
public:
    /// Embree works in floats, which are measured from `origin`.
    RayTracer(std::span<const Surface> surfaces, const Vec3& origin);
    /// These surfaces, numbered after those of `base`, which it shares and does not build again.
    /// `isHidden` has a flag for each surface of `base`, which must have no base itself and must outlive it.
    RayTracer(std::span<const Surface> surfaces, const RayTracer& base, std::vector<bool> isHidden);

    [[nodiscard]] std::optional<RayHit> firstHit(const Vec3& start, const Vec3& direction, unsigned mask,
                                                 double from, double to) const;
    [[nodiscard]] bool isBlocked(const Vec3& start, const Vec3& direction, unsigned mask, double from,
                                 double to) const;

    /// Zeroes `values` where the ray to `target` is blocked. Lanes that are 0 already are not traced.
    void block(const kernels::Receivers& receivers, const Vec3& receiversOrigin,
               const kernels::Target& target, unsigned mask, kernels::Lanes& values) const;

private:
    using EmbreeScene = std::unique_ptr<RTCSceneTy, void (*)(RTCSceneTy*)>;

    /// One of Embree's geometries: many surfaces merged, or one instance of a large mesh.
    struct Part {
        std::vector<std::uint32_t> surfaceOfTriangle; ///< Empty for an instance.
        std::size_t instancedSurface = 0;
        Matrix3 normalToWorld = Matrix3::Identity();
    };

    static EmbreeScene newScene();
    static void passThroughHidden(const RTCFilterFunctionNArguments* hits);
    /// Calls `query` for each of the two scenes that has something in it.
    template <class Query>
    void forEachLayer(const Query& query) const;
    [[nodiscard]] std::size_t surfaceHit(unsigned instance, unsigned geometry, unsigned triangle) const;
    void addMerged(std::span<const Surface> surfaces, const std::vector<std::uint32_t>& chosen);
    void addInstance(const Surface& surface, std::size_t index, RTCSceneTy* mesh);

    Vec3 origin_;
    EmbreeScene scene_;
    std::vector<Part> parts_; ///< By Embree's id.
    const RayTracer* base_ = nullptr;
    std::vector<bool> isHidden_;
    bool hidesAny_ = false;
};

} // namespace luxbench
