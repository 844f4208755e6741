#include "core/scene/geometry/surfaces.h"

#include "core/assets/stock_meshes.h"
#include "core/base/maths.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/geometry/room_parts.h"

#include <algorithm>
#include <unordered_map>

namespace luxbench {
namespace {

void addSurfaces(std::vector<Surface>& surfaces, const Actor& actor, Fraction defaultAlbedo)
{
    if (actor.room() != nullptr) {
        for (const Actor& part : partsOf(actor)) {
            addSurfaces(surfaces, part, defaultAlbedo);
        }
    }
    const Shape* shape = actor.shape();
    if (shape == nullptr || !shape->isVisible) {
        return;
    }
    const StockMesh* stock = shape->mesh ? nullptr : findStockMesh(shape->staticMesh);
    const Shared<Mesh>& mesh = stock != nullptr ? stock->mesh : shape->mesh;
    if (mesh && !mesh->triangles.empty()) {
        surfaces.push_back({.actor = actor.id,
                            .mesh = mesh,
                            .transform = actor.transform,
                            .isBox = stock != nullptr && stock->isBox,
                            .albedo = saturate((shape->hasAlbedo ? shape->albedo : defaultAlbedo).value()),
                            .emission = std::max(shape->emission, Nits()),
                            .castsShadow = shape->castsShadow,
                            .channels = channelsOf(*shape)});
    }
}

} // namespace

std::vector<Surface> surfacesOf(const Actor& actor, Fraction defaultAlbedo)
{
    std::vector<Surface> surfaces;
    addSurfaces(surfaces, actor, defaultAlbedo);
    return surfaces;
}

std::vector<Surface> surfacesOf(const Scene& scene)
{
    std::vector<Surface> surfaces = surfacesOfActors(scene);
    if (scene.backdrop) {
        for (Surface& surface : surfacesOfBackdrop(*scene.backdrop, scene.transport.defaultAlbedo)) {
            if (!isTaken(scene, surface.actor)) {
                surfaces.push_back(std::move(surface));
            }
        }
    }
    return surfaces;
}

std::vector<Surface> surfacesOfBackdrop(const Backdrop& backdrop, Fraction defaultAlbedo)
{
    std::vector<std::vector<Surface>> ofPrototypes(backdrop.prototypes().size());
    std::ranges::transform(backdrop.prototypes(), ofPrototypes.begin(),
                           [&](const Actor& prototype) { return surfacesOf(prototype, defaultAlbedo); });
    std::vector<Surface> surfaces;
    surfaces.reserve(backdrop.instances().size());
    for (const Instance& instance : backdrop.instances()) {
        for (Surface surface : ofPrototypes[instance.prototype]) {
            surface.actor = instance.id;
            surface.transform = instance.transform;
            surfaces.push_back(std::move(surface));
        }
    }
    return surfaces;
}

bool hasSurfaces(const Scene& scene)
{
    const auto hasAny = [](const Actor& actor) { return !surfacesOf(actor).empty(); };
    return std::ranges::any_of(scene.actors, hasAny) ||
           (scene.backdrop && std::ranges::any_of(scene.backdrop->instances(), [&](const Instance& instance) {
                return !isTaken(scene, instance.id) &&
                       hasAny(scene.backdrop->prototypes()[instance.prototype]);
            }));
}

std::vector<Surface> surfacesOfActors(const Scene& scene)
{
    std::vector<Surface> surfaces;
    for (const Actor& actor : scene.actors) {
        addSurfaces(surfaces, actor, scene.transport.defaultAlbedo);
    }
    return surfaces;
}

std::vector<Vec3> verticesOf(const Surface& surface)
{
    const Matrix3 toWorld = axesOf(surface.transform.rotation) * surface.transform.scale.asDiagonal();
    std::vector<Vec3> vertices;
    vertices.reserve(surface.mesh->vertices.size());
    for (const auto& [x, y, z] : surface.mesh->vertices) {
        vertices.emplace_back(surface.transform.location + toWorld * Vec3(x, y, z));
    }
    return vertices;
}

Eigen::AlignedBox3d boundsOf(const Surface& surface)
{
    Eigen::AlignedBox3d bounds;
    for (const Vec3& vertex : verticesOf(surface)) {
        bounds.extend(vertex);
    }
    return bounds;
}

Eigen::AlignedBox3d boundsOf(const Eigen::AlignedBox3d& box, const Transform& transform)
{
    const Matrix3 toWorld = axesOf(transform.rotation) * transform.scale.asDiagonal();
    const Vec3 centre = transform.location + toWorld * box.center();
    const Vec3 halfSize = toWorld.cwiseAbs() * box.sizes() / 2.0;
    return {centre - halfSize, centre + halfSize};
}

std::vector<Eigen::AlignedBox3d> looseBoundsOf(const std::vector<Surface>& surfaces)
{
    std::unordered_map<const Mesh*, Eigen::AlignedBox3d> ofMeshes;
    std::vector<Eigen::AlignedBox3d> bounds;
    bounds.reserve(surfaces.size());
    for (const Surface& surface : surfaces) {
        const auto [own, isNew] = ofMeshes.try_emplace(&*surface.mesh);
        if (isNew) {
            own->second = boundsOf(Surface{.mesh = surface.mesh});
        }
        bounds.push_back(boundsOf(own->second, surface.transform));
    }
    return bounds;
}

} // namespace luxbench
