#include "core/solver/rays/scene_geometry.h"

#include "core/assets/mesh_store.h"
#include "core/scene/backdrop/backdrop.h"

#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <numeric>

namespace luxbench {
namespace {

Vec3 toVector(const std::array<float, 3>& vertex)
{
    return {vertex[0], vertex[1], vertex[2]};
}

SurfaceBox boxOf(const Surface& surface, const Box3& meshBounds)
{
    const Matrix3 axes = axesOf(surface.transform.rotation);
    const Vec3 centre = placementOf(surface) * meshBounds.center();
    const Vec3 half = meshBounds.sizes().cwiseProduct(surface.transform.scale).cwiseAbs() / 2.0;
    const Vec3 worldHalf = axes.cwiseAbs() * half;
    const Vec3 ownCentre = axes.transpose() * centre;
    return {.inWorld = {centre - worldHalf, centre + worldHalf},
            .toOwnAxes = axes.transpose(),
            .inOwnAxes = {ownCentre - half, ownCentre + half},
            .mask = rayMaskOf(surface),
            .isExact = surface.isBox,
            .isOneSided = surface.isOneSided};
}

/// Among most of the surfaces, wherever a sky dome or a distant backdrop may be.
Vec3 medianCentre(const std::vector<SurfaceBox>& boxes)
{
    Vec3 median;
    std::vector<double> values(boxes.size());
    for (int axis = 0; axis < 3; ++axis) {
        std::ranges::transform(boxes, values.begin(),
                               [axis](const SurfaceBox& box) { return box.inWorld.center()[axis]; });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        median[axis] = *middle;
    }
    return median;
}

/// A live one if there is one. Null if none of its instances has a surface.
std::shared_ptr<const SceneGeometry> geometryOfBackdrop(const Scene& scene)
{
    struct Known {
        std::weak_ptr<const Backdrop> backdrop;
        Fraction defaultAlbedo;
        std::weak_ptr<const SceneGeometry> geometry;
    };
    static std::mutex mutex;
    static std::vector<Known> known;
    if (!scene.backdrop) {
        return nullptr;
    }
    const Fraction albedo = scene.transport.defaultAlbedo;
    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const Known& entry) { return entry.geometry.expired(); });
    for (const Known& entry : known) {
        if (auto geometry = entry.geometry.lock();
            geometry && entry.backdrop.lock() == scene.backdrop && entry.defaultAlbedo == albedo) {
            return geometry;
        }
    }
    std::vector<Surface> surfaces = surfacesOfBackdrop(*scene.backdrop, albedo);
    if (surfaces.empty()) {
        return nullptr;
    }
    auto geometry = std::make_shared<const SceneGeometry>(std::move(surfaces));
    known.push_back({scene.backdrop, albedo, geometry});
    return geometry;
}

} // namespace

std::shared_ptr<const SceneGeometry> SceneGeometry::of(std::vector<Surface> surfaces)
{
    return surfaces.empty() ? nullptr : liveOrNew(std::move(surfaces), nullptr, {});
}

std::shared_ptr<const SceneGeometry> SceneGeometry::ofScene(const Scene& scene)
{
    return hasSurfaces(scene)
               ? liveOrNew(surfacesOfActors(scene), geometryOfBackdrop(scene), scene.takenInstances)
               : nullptr;
}

std::shared_ptr<const SceneGeometry> SceneGeometry::liveOrNew(std::vector<Surface> surfaces,
                                                              std::shared_ptr<const SceneGeometry> base,
                                                              const ActorIds& taken)
{
    static std::mutex mutex;
    static std::vector<std::weak_ptr<const SceneGeometry>> known;
    const std::scoped_lock lock(mutex);
    std::erase_if(known, [](const auto& geometry) { return geometry.expired(); });
    for (const auto& candidate : known) {
        if (auto geometry = candidate.lock(); geometry && geometry->base_ == base &&
                                              geometry->taken_ == taken && geometry->surfaces_ == surfaces) {
            return geometry;
        }
    }
    auto geometry = std::make_shared<const SceneGeometry>(std::move(surfaces), std::move(base), taken);
    known.push_back(geometry);
    return geometry;
}

SceneGeometry::SceneGeometry(std::vector<Surface> surfaces) : SceneGeometry(std::move(surfaces), nullptr, {})
{
}

SceneGeometry::SceneGeometry(std::vector<Surface> surfaces, std::shared_ptr<const SceneGeometry> base,
                             ActorIds taken)
    : base_(std::move(base)), baseCount_(base_ ? base_->surfaces_.size() : 0), taken_(std::move(taken)),
      isHidden_(baseCount_), surfaces_(std::move(surfaces))
{
    boxes_.reserve(surfaces_.size());
    for (const Surface& surface : surfaces_) {
        const Box3 meshBounds = boundsOfMesh(surface.mesh);
        boxes_.push_back(boxOf(surface, meshBounds.isEmpty() ? Box3(Vec3::Zero()) : meshBounds));
        bounds_.extend(boxes_.back().inWorld);
        castsShadows_ = castsShadows_ || surface.castsShadow;
        hasMeshes_ = hasMeshes_ || !surface.isBox;
        hasMasked_ = hasMasked_ || surface.blend == Blend::Masked;
        hasOneSided_ = hasOneSided_ || surface.isOneSided;
        if (surface.emission > Nits(0.0)) {
            addEmission(surface);
        }
    }
    constexpr std::size_t clusterSize = 128;
    Indices all(boxes_.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    const auto centreOf = [this](std::size_t index) -> Vec3 { return boxes_[index].inWorld.center(); };
    for (Indices& members : clustersOf(std::move(all), centreOf, clusterSize, Centimetres(HUGE_VAL))) {
        Cluster& cluster = clusters_.emplace_back(Cluster{.members = std::move(members)});
        for (const std::size_t index : cluster.members) {
            cluster.bounds.extend(boxes_[index].inWorld);
        }
    }
    if (!base_) {
        origin_ = medianCentre(boxes_);
        return;
    }
    origin_ = base_->origin_;
    bounds_.extend(base_->bounds_);
    castsShadows_ = castsShadows_ || base_->castsShadows_;
    hasMeshes_ = hasMeshes_ || base_->hasMeshes_;
    hasMasked_ = hasMasked_ || base_->hasMasked_;
    hasOneSided_ = hasOneSided_ || base_->hasOneSided_;
    for (const ActorId id : taken_) {
        for (const Surface& surface : std::ranges::equal_range(base_->surfaces_, id, {}, &Surface::actor)) {
            isHidden_[static_cast<std::size_t>(&surface - base_->surfaces_.data())] = true;
        }
    }
}

LampReach SceneGeometry::reachOf(const Emitter& emitter) const
{
    constexpr double fixtureCm = 100.0;
    return {emitter.kind == LightKind::Sky ? shadowCasters : emitter.channels, hasMasked_,
            hasOneSided_ && isLocal(emitter.kind) ? fixtureCm : 0.0};
}

Indices SceneGeometry::surfacesIn(const Box3& region) const
{
    Indices found = base_ ? base_->surfacesIn(region) : Indices();
    std::erase_if(found, [this](std::size_t index) { return isHidden_[index]; });
    const auto firstOwn = std::ssize(found);
    for (const Cluster& cluster : clusters_) {
        if (!region.intersects(cluster.bounds)) {
            continue;
        }
        for (const std::size_t index : cluster.members) {
            if (region.intersects(boxes_[index].inWorld)) {
                found.push_back(baseCount_ + index);
            }
        }
    }
    std::sort(found.begin() + firstOwn, found.end());
    return found;
}

void SceneGeometry::addEmission(const Surface& surface)
{
    const Eigen::Affine3d placement = placementOf(surface);
    const auto vertexAt = [&](std::uint32_t index) -> Vec3 {
        return placement * toVector(surface.mesh->vertices[index]);
    };
    for (const auto& [a, b, c] : surface.mesh->triangles) {
        const Vec3 corner = vertexAt(a);
        const EmissiveTriangle triangle{corner, vertexAt(b) - corner, vertexAt(c) - corner,
                                        surface.emission.value()};
        if (const double area = triangle.side.cross(triangle.otherSide).norm() / 2.0; area > 0.0) {
            emissiveSums_.push_back((emissive_.empty() ? 0.0 : emissiveSums_.back()) + area * triangle.nits);
            emissive_.push_back(triangle);
        }
    }
}

const RayTracer& SceneGeometry::tracer() const
{
    std::call_once(tracerOnce_, [this] {
        // While it waits for Embree's tasks, this thread must not take up one of ours that asks again.
        tbb::this_task_arena::isolate([this] {
            tracer_ = base_ ? std::make_unique<RayTracer>(surfaces_, base_->tracer(), isHidden_)
                            : std::make_unique<RayTracer>(surfaces_, origin_);
        });
    });
    return *tracer_;
}

Vec3 SceneGeometry::startFor(const Vec3& point, const Vec3& normal) const
{
    const double lift = liftAt(point);
    Vec3 start = point + normal * lift;
    for (const int axis : {2, 0, 1}) {
        const Vec3 direction = Vec3::Unit(axis);
        if (const std::optional<RayHit> hit =
                tracer().firstHit(start - direction * lift / 2.0, direction, everySurface, 0.0, lift)) {
            // A mesh has no known inside, but a meter lies on top of it sooner than under it.
            const SurfaceBox& met = box(hit->surface);
            const Vec3 outwards =
                met.isExact ? Vec3(start - met.inWorld.center()) : Vec3(normal + 0.1 * Vec3::UnitZ());
            start += hit->normal * std::copysign(lift, hit->normal.dot(outwards));
        }
    }
    return start;
}

} // namespace luxbench
