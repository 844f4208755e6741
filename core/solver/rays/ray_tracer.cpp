#include "core/solver/rays/ray_tracer.h"

#include "core/solver/rays/embree.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace luxbench {
namespace {

constexpr std::size_t packetSize = 8;

/// Smaller meshes are copied for each use, which traces faster, while the copies take little memory.
std::size_t minInstancedTriangles(std::span<const Surface> surfaces)
{
    constexpr std::size_t small = 512;
    constexpr std::size_t maxCopiedTriangles = 500'000;
    constexpr std::size_t asCheapAsAnInstance = 8;
    std::size_t copied = 0;
    for (const Surface& surface : surfaces) {
        copied += surface.mesh->triangles.size() < small ? surface.mesh->triangles.size() : 0;
    }
    return copied <= maxCopiedTriangles ? small : asCheapAsAnInstance;
}

struct PlacedMesh {
    const Mesh* mesh;
    Eigen::Affine3d placement;
};

template <class Element>
Element* newBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::size_t count)
{
    void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, sizeof(Element), count);
    if (buffer == nullptr) {
        rtcReleaseGeometry(geometry);
        embree::throwIfFailed();
        throw std::bad_alloc();
    }
    return static_cast<Element*>(buffer);
}

RTCGeometry trianglesOf(std::span<const PlacedMesh> meshes)
{
    std::size_t vertexCount = 0;
    std::size_t triangleCount = 0;
    for (const PlacedMesh& placed : meshes) {
        vertexCount += placed.mesh->vertices.size();
        triangleCount += placed.mesh->triangles.size();
    }
    RTCGeometry geometry = rtcNewGeometry(embree::device(), RTC_GEOMETRY_TYPE_TRIANGLE);
    auto* vertices =
        newBuffer<kernels::Float3>(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, vertexCount);
    auto* triangles = newBuffer<std::array<std::uint32_t, 3>>(geometry, RTC_BUFFER_TYPE_INDEX,
                                                              RTC_FORMAT_UINT3, triangleCount);
    std::uint32_t first = 0;
    for (const auto& [mesh, placement] : meshes) {
        for (const auto& [x, y, z] : mesh->vertices) {
            *vertices++ = toFloats(placement * Vec3(x, y, z));
        }
        for (const auto& [a, b, c] : mesh->triangles) {
            *triangles++ = {first + a, first + b, first + c};
        }
        first += static_cast<std::uint32_t>(mesh->vertices.size());
    }
    return geometry;
}

void attach(RTCScene scene, RTCGeometry geometry, std::size_t id, unsigned mask)
{
    rtcSetGeometryMask(geometry, mask);
    rtcCommitGeometry(geometry);
    rtcAttachGeometryByID(scene, geometry, static_cast<unsigned>(id));
    rtcReleaseGeometry(geometry);
}

/// Embree's behaviour is undefined for a ray beyond this, or one that is not a number.
bool isTraceable(const Vec3& vector)
{
    return vector.squaredNorm() < 1e34;
}

RTCRay rayOf(const Vec3& start, const Vec3& direction, unsigned mask, double from, double to)
{
    const auto [x, y, z] = toFloats(start);
    const auto [dx, dy, dz] = toFloats(direction);
    return {x, y, z, static_cast<float>(from), dx, dy, dz, 0.0F, static_cast<float>(to), mask, 0, 0};
}

} // namespace

Eigen::Affine3d placementOf(const Surface& surface)
{
    Eigen::Affine3d placement = Eigen::Affine3d::Identity();
    placement.linear() = axesOf(surface.transform.rotation) * surface.transform.scale.asDiagonal();
    placement.translation() = surface.transform.location;
    return placement;
}

RayTracer::EmbreeScene RayTracer::newScene()
{
    EmbreeScene scene(rtcNewScene(embree::device()), rtcReleaseScene);
    // Watertight: no ray slips between two triangles.
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST | embree::takesFilters);
    return scene;
}

RayTracer::RayTracer(std::span<const Surface> surfaces, const Vec3& origin)
    : origin_(origin), scene_(newScene())
{
    std::map<const Mesh*, int> useCounts;
    for (const Surface& surface : surfaces) {
        ++useCounts[&*surface.mesh];
    }
    const std::size_t minInstanced = minInstancedTriangles(surfaces);
    std::map<const Mesh*, EmbreeScene> instanced;
    std::map<unsigned, std::vector<std::uint32_t>> mergedByMask;
    for (std::uint32_t index = 0; index < surfaces.size(); ++index) {
        const Surface& surface = surfaces[index];
        const Mesh* mesh = &*surface.mesh;
        if (mesh->triangles.empty()) {
            continue;
        }
        if (mesh->triangles.size() < minInstanced || useCounts[mesh] == 1 ||
            surface.transform.scale.cwiseAbs().minCoeff() < 1e-6) {
            mergedByMask[rayMaskOf(surface)].push_back(index);
            continue;
        }
        if (!instanced.contains(mesh)) {
            RTCScene own = instanced.emplace(mesh, newScene()).first->second.get();
            attach(own, trianglesOf(std::array{PlacedMesh{mesh, Eigen::Affine3d::Identity()}}), 0, ~0U);
            rtcCommitScene(own);
            embree::throwIfFailed();
        }
        addInstance(surface, index, instanced.at(mesh).get());
    }
    for (const auto& [mask, chosen] : mergedByMask) {
        addMerged(surfaces, chosen);
    }
    rtcCommitScene(scene_.get());
    embree::throwIfFailed();
}

RayTracer::RayTracer(std::span<const Surface> surfaces, const RayTracer& base, std::vector<bool> isHidden)
    : RayTracer(surfaces, base.origin_)
{
    base_ = &base;
    isHidden_ = std::move(isHidden);
    hidesAny_ = std::ranges::any_of(isHidden_, std::identity());
}

std::size_t RayTracer::surfaceHit(unsigned instance, unsigned geometry, unsigned triangle) const
{
    return instance != RTC_INVALID_GEOMETRY_ID ? parts_[instance].instancedSurface
                                               : parts_[geometry].surfaceOfTriangle[triangle];
}

void RayTracer::passThroughHidden(const RTCFilterFunctionNArguments* hits)
{
    const void* context = hits->context;
    const auto& tracer =
        *static_cast<const RayTracer*>(static_cast<const embree::Context*>(context)->filterData);
    const unsigned count = hits->N;
    for (unsigned lane = 0; lane < count; ++lane) {
        if (hits->valid[lane] != 0 &&
            tracer.isHidden_[tracer.base_->surfaceHit(RTCHitN_instID(hits->hit, count, lane, 0),
                                                      RTCHitN_geomID(hits->hit, count, lane),
                                                      RTCHitN_primID(hits->hit, count, lane))]) {
            hits->valid[lane] = 0;
        }
    }
}

template <class Query>
void RayTracer::forEachLayer(const Query& query) const
{
    if (base_ != nullptr) {
        query(*base_, embree::Filter{hidesAny_ ? passThroughHidden : nullptr, this});
    }
    if (!parts_.empty()) {
        query(*this, embree::Filter());
    }
}

void RayTracer::addMerged(std::span<const Surface> surfaces, const std::vector<std::uint32_t>& chosen)
{
    Part part;
    std::vector<PlacedMesh> meshes;
    for (const std::uint32_t index : chosen) {
        const Surface& surface = surfaces[index];
        meshes.push_back({&*surface.mesh, placementOf(surface).pretranslate(-origin_)});
        part.surfaceOfTriangle.insert(part.surfaceOfTriangle.end(), surface.mesh->triangles.size(), index);
    }
    attach(scene_.get(), trianglesOf(meshes), parts_.size(), rayMaskOf(surfaces[chosen.front()]));
    parts_.push_back(std::move(part));
}

void RayTracer::addInstance(const Surface& surface, std::size_t index, RTCSceneTy* mesh)
{
    const Eigen::Affine3d placement = placementOf(surface).pretranslate(-origin_);
    const Eigen::Matrix4f columns = placement.matrix().cast<float>();
    RTCGeometry geometry = rtcNewGeometry(embree::device(), RTC_GEOMETRY_TYPE_INSTANCE);
    rtcSetGeometryInstancedScene(geometry, mesh);
    rtcSetGeometryTransform(geometry, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, columns.data());
    attach(scene_.get(), geometry, parts_.size(), rayMaskOf(surface));
    parts_.push_back(
        {{},
         index,
         axesOf(surface.transform.rotation) * surface.transform.scale.cwiseInverse().asDiagonal()});
}

std::optional<RayHit> RayTracer::firstHit(const Vec3& start, const Vec3& direction, unsigned mask,
                                          double from, double to) const
{
    if (!isTraceable(start - origin_) || !isTraceable(direction)) {
        return std::nullopt;
    }
    RTCRayHit query{rayOf(start - origin_, direction, mask, from, to), {}};
    std::optional<RayHit> nearest;
    // A hit shortens the ray, so the second layer can only find a nearer one.
    forEachLayer([&](const RayTracer& layer, const embree::Filter& filter) {
        RTCHit& hit = query.hit;
        hit.geomID = hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
        embree::intersect(layer.scene_.get(), query, filter);
        if (hit.geomID == RTC_INVALID_GEOMETRY_ID) {
            return;
        }
        Vec3 normal(hit.Ng_x, hit.Ng_y, hit.Ng_z);
        if (hit.instID[0] != RTC_INVALID_GEOMETRY_ID) {
            normal = layer.parts_[hit.instID[0]].normalToWorld * normal;
        }
        const std::size_t firstSurface = &layer == this ? isHidden_.size() : 0;
        nearest = {firstSurface + layer.surfaceHit(hit.instID[0], hit.geomID, hit.primID), query.ray.tfar,
                   normal * std::copysign(1.0 / normal.norm(), -normal.dot(direction))};
    });
    return nearest;
}

bool RayTracer::isBlocked(const Vec3& start, const Vec3& direction, unsigned mask, double from,
                          double to) const
{
    if (from >= to || !isTraceable(start - origin_) || !isTraceable(direction)) {
        return false;
    }
    RTCRay ray = rayOf(start - origin_, direction, mask, from, to);
    forEachLayer([&ray](const RayTracer& layer, const embree::Filter& filter) {
        embree::occlude(layer.scene_.get(), ray, filter);
    });
    return ray.tfar < 0.0F;
}

void RayTracer::block(const kernels::Receivers& receivers, const Vec3& receiversOrigin,
                      const kernels::Target& target, unsigned mask, kernels::Lanes& values) const
{
    const auto [endX, endY, endZ] = target.position;
    if (!isTraceable(receiversOrigin - origin_) || !isTraceable(Vec3(endX, endY, endZ))) {
        return;
    }
    const auto [shiftX, shiftY, shiftZ] = toFloats(receiversOrigin - origin_);
    const float startFactor = target.isOffset ? 0.0F : 1.0F;
    const float lift = receivers.lift;
    for (std::size_t first = 0; first < receivers.paddedCount; first += packetSize) {
        alignas(32) std::array<int, packetSize> valid{};
        for (std::size_t slot = 0; slot < packetSize; ++slot) {
            valid[slot] = values[first + slot] > 0.0F ? -1 : 0;
        }
        if (valid == decltype(valid){}) {
            continue;
        }
        RTCRay8 rays{};
        for (std::size_t slot = 0; slot < packetSize; ++slot) {
            const std::size_t lane = first + slot;
            const float x = receivers.point[0][lane] + lift * receivers.normal[0][lane];
            const float y = receivers.point[1][lane] + lift * receivers.normal[1][lane];
            const float z = receivers.point[2][lane] + lift * receivers.normal[2][lane];
            const float dx = endX - startFactor * x;
            const float dy = endY - startFactor * y;
            const float dz = endZ - startFactor * z;
            rays.org_x[slot] = x + shiftX;
            rays.org_y[slot] = y + shiftY;
            rays.org_z[slot] = z + shiftZ;
            rays.dir_x[slot] = dx;
            rays.dir_y[slot] = dy;
            rays.dir_z[slot] = dz;
            rays.tnear[slot] = lift / (std::sqrt(dx * dx + dy * dy + dz * dz) + 2.0F * lift);
            rays.tfar[slot] = 1.0F - kernels::rayEndMargin;
            rays.mask[slot] = mask;
        }
        forEachLayer([&](const RayTracer& layer, const embree::Filter& filter) {
            embree::occludeCoherent(layer.scene_.get(), valid.data(), rays, filter);
        });
        for (std::size_t slot = 0; slot < packetSize; ++slot) {
            values[first + slot] = rays.tfar[slot] < 0.0F ? 0.0F : values[first + slot];
        }
    }
}

} // namespace luxbench
