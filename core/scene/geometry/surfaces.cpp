#include "core/scene/geometry/surfaces.h"

#include "core/assets/mesh_store.h"
#include "core/assets/stock_meshes.h"
#include "core/base/maths.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/geometry/room_parts.h"

#include <algorithm>
#include <numeric>

namespace luxbench {
namespace {

void applyPart(Surface& surface, const ModelPart& part, bool keepsAlbedo)
{
    const Material& material = part.material;
    surface.blend = material.blend;
    surface.isOneSided = !material.isTwoSided;
    surface.castsShadow = surface.castsShadow && part.castsShadow && material.blend != Blend::Translucent;
    if (keepsAlbedo || material.colourSource == ColourSource::None) {
        return;
    }
    const Rgb colour = Eigen::Array3f(material.baseColour.data()).cast<double>();
    surface.albedo = luminanceOf(colour);
    if (colour.minCoeff() < colour.maxCoeff()) {
        Eigen::Map<Eigen::Array3f>(surface.tint.data()) = (colour / surface.albedo).cast<float>();
    }
}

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
    const Model* model = modelOf(*shape);
    const auto add = [&](const Shared<Mesh>& own) -> Surface* {
        const StockMesh* stock =
            own ? nullptr : findStockMesh(model != nullptr ? model->asset : shape->staticMesh);
        const Shared<Mesh>& mesh = stock != nullptr ? stock->mesh : own;
        if (!mesh || mesh->triangles.empty()) {
            return nullptr;
        }
        return &surfaces.emplace_back(
            Surface{.actor = actor.id,
                    .mesh = mesh,
                    .transform = actor.transform,
                    .isBox = stock != nullptr && stock->isBox,
                    .albedo = saturate((shape->hasAlbedo ? shape->albedo : defaultAlbedo).value()),
                    .emission = std::max(shape->emission, Nits()),
                    .castsShadow = shape->castsShadow,
                    .channels = channelsOf(*shape)});
    };
    if (model == nullptr) {
        add(shape->mesh);
        return;
    }
    for (const ModelPart& part : model->parts) {
        if (Surface* surface = add(part.mesh)) {
            applyPart(*surface, part, shape->hasAlbedo);
        }
    }
}

} // namespace

bool hasKnownForm(const Shape& shape)
{
    return modelOf(shape) != nullptr || shape.mesh || findStockMesh(shape.staticMesh) != nullptr;
}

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
    surfaces.reserve(std::transform_reduce(
        backdrop.instances().begin(), backdrop.instances().end(), std::size_t{0}, std::plus(),
        [&](const Instance& instance) { return ofPrototypes[instance.prototype].size(); }));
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
    std::vector<Eigen::AlignedBox3d> bounds;
    bounds.reserve(surfaces.size());
    for (const Surface& surface : surfaces) {
        bounds.push_back(boundsOf(boundsOfMesh(surface.mesh), surface.transform));
    }
    return bounds;
}

} // namespace luxbench
