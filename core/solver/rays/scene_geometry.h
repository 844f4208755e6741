#pragma once

#include "core/engine/emitter.h"
#include "core/solver/rays/clusters.h"
#include "core/solver/rays/ray_tracer.h"

#include <mutex>

namespace luxbench {

/// The box that holds a surface, turned as it is.
struct SurfaceBox {
    Box3 inWorld;
    Matrix3 toOwnAxes = Matrix3::Identity();
    Box3 inOwnAxes;
    unsigned mask = 0;
    bool isExact = false; ///< The surface is this box.
    bool isOneSided = false;
};

struct EmissiveTriangle {
    Vec3 corner;
    Vec3 side;
    Vec3 otherSide;
    double nits = 0.0;
};

/// A scene's surfaces, prepared for rays. It never changes, and knows nothing of the lights.
class SceneGeometry {
public:
    /// A live one with the same surfaces if there is one, so that moving a light builds nothing. Null for
    /// none.
    static std::shared_ptr<const SceneGeometry> of(std::vector<Surface> surfaces);

    /// The same for a scene. Its backdrop is prepared apart and only once, so moving a shape builds little.
    static std::shared_ptr<const SceneGeometry> ofScene(const Scene& scene);

    explicit SceneGeometry(std::vector<Surface> surfaces);
    SceneGeometry(std::vector<Surface> surfaces, std::shared_ptr<const SceneGeometry> base, ActorIds taken);

    /// Those that are not the backdrop's.
    [[nodiscard]] const std::vector<Surface>& surfaces() const { return surfaces_; }
    /// One for each of those.
    [[nodiscard]] const std::vector<SurfaceBox>& boxes() const { return boxes_; }
    /// The backdrop's geometry, or null.
    [[nodiscard]] const std::shared_ptr<const SceneGeometry>& base() const { return base_; }

    // By the number that a hit gives, which counts the backdrop's surfaces first.
    [[nodiscard]] const Surface& surface(std::size_t index) const
    {
        return index < baseCount_ ? base_->surfaces_[index] : surfaces_[index - baseCount_];
    }
    [[nodiscard]] const SurfaceBox& box(std::size_t index) const
    {
        return index < baseCount_ ? base_->boxes_[index] : boxes_[index - baseCount_];
    }
    /// Those whose box meets `region`, rising.
    [[nodiscard]] Indices surfacesIn(const Box3& region) const;

    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    [[nodiscard]] bool castsShadows() const { return castsShadows_; }
    [[nodiscard]] bool hasMeshes() const { return hasMeshes_; }
    /// What any of the surfaces could do to a light's rays.
    [[nodiscard]] LampReach reachOf(const Emitter& emitter) const;

    [[nodiscard]] const std::vector<EmissiveTriangle>& emissiveTriangles() const { return emissive_; }
    /// The running sum of their nits times square centimetres.
    [[nodiscard]] const std::vector<double>& emissiveSums() const { return emissiveSums_; }

    /// Built when it is first needed: shadows from a few boxes never ask.
    [[nodiscard]] const RayTracer& tracer() const;

    /// How far off a surface a ray must start there, in centimetres, to be clear of it in floats.
    [[nodiscard]] double liftAt(const Vec3& point) const
    {
        return 0.01 + 1e-6 * (point - origin_).cwiseAbs().maxCoeff();
    }

    /// Where rays start for a meter: just in front of it, and clear of any floor or wall that it lies on.
    [[nodiscard]] Vec3 startFor(const Vec3& point, const Vec3& normal) const;

private:
    /// Surfaces that are near each other.
    struct Cluster {
        Box3 bounds;
        Indices members;
    };

    static std::shared_ptr<const SceneGeometry> liveOrNew(std::vector<Surface> surfaces,
                                                          std::shared_ptr<const SceneGeometry> base,
                                                          const ActorIds& taken);
    void addEmission(const Surface& surface);

    std::shared_ptr<const SceneGeometry> base_;
    std::size_t baseCount_ = 0;
    ActorIds taken_;
    std::vector<bool> isHidden_; ///< For each surface of the base.
    std::vector<Cluster> clusters_;
    std::vector<Surface> surfaces_;
    std::vector<SurfaceBox> boxes_;
    Box3 bounds_;
    Vec3 origin_ = Vec3::Zero();
    bool castsShadows_ = false;
    bool hasMeshes_ = false;
    bool hasMasked_ = false;
    bool hasOneSided_ = false;
    std::vector<EmissiveTriangle> emissive_;
    std::vector<double> emissiveSums_;
    mutable std::once_flag tracerOnce_;
    mutable std::unique_ptr<RayTracer> tracer_;
};

} // namespace luxbench
