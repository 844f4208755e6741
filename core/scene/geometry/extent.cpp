#include "core/scene/geometry/extent.h"

#include "core/assets/mesh_store.h"
#include "core/scene/backdrop/lifting.h"
#include "core/scene/geometry/surfaces.h"

namespace luxbench {
namespace {

using Box = Eigen::AlignedBox3d;

Box centred(double length, double width, double height)
{
    return {Vec3(-length / 2.0, -width / 2.0, 0.0), Vec3(length / 2.0, width / 2.0, height)};
}

/// Of a mesh or a brush, before the actor's scale.
std::optional<Box> unscaledExtentOf(const Actor& actor)
{
    if (const Volume* volume = actor.volume(); volume != nullptr && !volume->isUnbound && volume->brush) {
        return boundsOf(*volume->brush);
    }
    const std::vector<Surface> surfaces =
        actor.shape() != nullptr ? surfacesOf(actor) : std::vector<Surface>();
    if (surfaces.empty()) {
        return std::nullopt;
    }
    Box bounds;
    for (const Surface& surface : surfaces) {
        bounds.extend(boundsOfMesh(surface.mesh));
    }
    return bounds;
}

} // namespace

bool isPlaced(const Actor& actor)
{
    return actor.volume() != nullptr ? !actor.volume()->isUnbound : actor.kind() != ActorKind::SkyAtmosphere;
}

std::optional<Box> extentOf(const Actor& actor)
{
    if (const Room* room = actor.room()) {
        return centred(room->size.x(), room->size.y(), room->size.z());
    }
    if (actor.kind() == ActorKind::Zone) {
        return centred(actor.meter()->length.value(), actor.meter()->width.value(), 0.0);
    }
    const std::optional<Box> unscaled = unscaledExtentOf(actor);
    if (!unscaled) {
        return std::nullopt;
    }
    const Vec3& scale = actor.transform.scale;
    return Box(Vec3(scale.cwiseProduct(unscaled->min()))).extend(Vec3(scale.cwiseProduct(unscaled->max())));
}

void resizeTo(Actor& actor, const Box& wanted)
{
    const Vec3 size = wanted.sizes().cwiseMax(1.0);
    if (Room* room = actor.room()) {
        room->size = size;
    } else if (Meter* zone = actor.meter()) {
        zone->length = Centimetres(size.x());
        zone->width = Centimetres(size.y());
    } else if (const std::optional<Box> unscaled = unscaledExtentOf(actor)) {
        for (Eigen::Index axis = 0; axis < 3; ++axis) {
            double& scale = actor.transform.scale[axis];
            scale = unscaled->sizes()[axis] > 0.0 ? std::copysign(size[axis] / unscaled->sizes()[axis], scale)
                                                  : scale;
        }
    }
    actor.transform.location = extentToWorld(actor, wanted.min() - extentOf(actor).value_or(wanted).min());
}

Vec3 extentToWorld(const Actor& actor, const Vec3& point)
{
    return transformPoint({actor.transform.location, actor.transform.rotation}, point);
}

Box boundsOf(const Actor& actor)
{
    Box bounds;
    if (const std::optional<Box> extent = extentOf(actor)) {
        for (int corner = 0; corner < 8; ++corner) {
            bounds.extend(extentToWorld(actor, extent->corner(static_cast<Box::CornerType>(corner))));
        }
    } else if (actor.kind() == ActorKind::Path) {
        for (const Vec3& waypoint : actor.meter()->waypoints) {
            bounds.extend(transformPoint(actor.transform, waypoint));
        }
    }
    return bounds.isEmpty() ? Box(actor.transform.location) : bounds;
}

void forEachInstanceBounds(const Scene& scene, const std::function<void(ActorId, const Box&)>& visit)
{
    if (!scene.backdrop) {
        return;
    }
    std::vector<Box> extents;
    for (const Actor& prototype : scene.backdrop->prototypes()) {
        extents.push_back(unscaledExtentOf(prototype).value_or(Box(Vec3::Zero().eval())));
    }
    forEachInstance(scene, [&](const Instance& instance) {
        visit(instance.id, boundsOf(extents[instance.prototype], instance.transform));
    });
}

} // namespace luxbench
