#include "ui/viewport/handles.h"

#include "core/scene/edits.h"
#include "ui/viewport/gizmo.h"

#include <QCoreApplication>
#include <QLineF>

#include <cmath>

namespace luxbench {
namespace {

using Kind = Handle::Kind;

Vec3 rounded(const Vec3& point)
{
    return point.array().round();
}

std::vector<const Actor*> lightsWithGizmos(const Scene& scene, const ActorIds& selection)
{
    std::vector<const Actor*> lights;
    for (const ActorId id : selection) {
        if (selection.size() <= mostGizmos && scene.find(id)->light() != nullptr) {
            lights.push_back(scene.find(id));
        }
    }
    return lights;
}

void addWorkPlaneHandles(std::vector<Handle>& handles, const WorkPlane& plane, const Projection& projection)
{
    const bool isPlan = projection.kind == ViewKind::Plan;
    for (const auto& [x, otherX] :
         {std::pair(plane.from.x(), plane.to.x()), {plane.to.x(), plane.from.x()}}) {
        for (const auto& [y, otherY] :
             {std::pair(plane.from.y(), plane.to.y()), {plane.to.y(), plane.from.y()}}) {
            handles.push_back({isPlan ? Kind::PlaneCorner : Kind::PlaneHeight,
                               projection.toPixel({x, y, plane.height.value()}),
                               0,
                               {otherX, otherY}});
        }
    }
}

void dragLightHandle(Scene& scene, const Handle& handle, QPointF shift, const Projection& projection)
{
    Actor& actor = *scene.find(handle.actor);
    const Gizmo gizmo(actor, scene, projection);
    const QPointF pixel = handle.pixel + shift;
    const auto set = [&](std::string_view key, double value) {
        // Only a change of unit can be refused.
        std::ignore = editProperty(actor, propertyFor(key), value, scene.engine());
    };
    if (handle.kind == Kind::Aim) {
        actor.transform.rotation = gizmo.rotationAimedAt(pixel);
    } else if (handle.kind == Kind::Radius) {
        set("attenuation_radius", gizmo.radiusThrough(pixel).value());
    } else {
        set(handle.kind == Kind::OuterCone ? "outer_cone_angle" : "inner_cone_angle",
            gizmo.coneAngleThrough(pixel).value());
    }
}

} // namespace

bool isShownInViews(const Actor& actor)
{
    return actor.light() != nullptr || (actor.volume() != nullptr && !actor.volume()->isUnbound);
}

std::vector<Handle> handlesOf(const Scene& scene, const ActorIds& selection, const Projection& projection)
{
    std::vector<Handle> handles;
    for (const Actor* light : lightsWithGizmos(scene, selection)) {
        const Gizmo gizmo(*light, scene, projection);
        const Emitter& emitter = gizmo.emitter();
        if (gizmo.hasAim()) {
            handles.push_back({Kind::Aim, gizmo.aimHandle(), light->id});
        }
        if (emitter.kind == LightKind::Spot) {
            handles.push_back({Kind::OuterCone, gizmo.coneEdge(emitter.cone.outer, 1.0), light->id});
            // A closed inner cone's handle would sit on the arrow's tip or on the light.
            const QPointF inner = gizmo.coneEdge(emitter.cone.inner, -1.0);
            QLineF outward(gizmo.coneEdge(Degrees(0.0), -1.0), gizmo.coneEdge(Degrees(10.0), -1.0));
            outward.setLength(18.0);
            handles.push_back({Kind::InnerCone,
                               QLineF(outward.p1(), inner).length() < 18.0 ? outward.p2() : inner,
                               light->id});
        }
        if (isLocal(emitter.kind)) {
            handles.push_back({Kind::Radius, gizmo.radiusHandle(), light->id});
        }
    }
    addWorkPlaneHandles(handles, scene.workPlane, projection);
    return handles;
}

std::optional<Handle> handleAt(QPointF pixel, const Scene& scene, const ActorIds& selection,
                               const Projection& projection)
{
    std::optional<Handle> nearest;
    double nearestDistance = 11.0;
    const auto consider = [&](const Handle& handle, double advantage) {
        if (const double distance = QLineF(pixel, handle.pixel).length() - advantage;
            distance < nearestDistance) {
            nearest = handle;
            nearestDistance = distance;
        }
    };
    for (const Handle& handle : handlesOf(scene, selection, projection)) {
        consider(handle, 0.0);
    }
    // Lights in a row hide each other from the side; the selected one is the one meant.
    for (const ActorId id : selection) {
        if (isShownInViews(*scene.find(id))) {
            consider({Kind::Move, projection.toPixel(scene.find(id)->transform.location), id}, 1.0);
        }
    }
    for (const Actor& actor : scene.actors) {
        if (isShownInViews(actor)) {
            consider({Kind::Move, projection.toPixel(actor.transform.location), actor.id}, 0.0);
        }
    }
    for (const Actor* light : lightsWithGizmos(scene, selection)) {
        const Gizmo gizmo(*light, scene, projection);
        if (!nearest && isLocal(gizmo.emitter().kind) &&
            std::abs(QLineF(pixel, gizmo.centre()).length() - gizmo.ringPixels()) < 5.0) {
            nearest = Handle{Kind::Radius, pixel, light->id};
        }
    }
    return nearest;
}

QString actionOf(const Handle& handle)
{
    switch (handle.kind) {
    case Kind::Move:
        return QCoreApplication::translate("Handle", "Move");
    case Kind::Aim:
        return QCoreApplication::translate("Handle", "Aim");
    case Kind::Radius:
        return "Attenuation Radius";
    case Kind::OuterCone:
        return "Outer Cone Angle";
    case Kind::InnerCone:
        return "Inner Cone Angle";
    default:
        return QCoreApplication::translate("Handle", "Work plane");
    }
}

void dragHandle(Scene& scene, const ActorIds& selection, const Handle& handle, QPointF shift,
                const Projection& projection)
{
    const Vec3 point = rounded(projection.toWorld(handle.pixel + shift));
    if (handle.kind == Kind::Move) {
        const Vec3 offset = rounded(projection.toWorld(shift) - projection.toWorld({}));
        for (const ActorId id : selection) {
            scene.find(id)->transform.location += offset;
        }
    } else if (handle.kind == Kind::PlaneCorner) {
        scene.workPlane.setCorners(handle.oppositeCorner, point.head<2>());
    } else if (handle.kind == Kind::PlaneHeight) {
        scene.workPlane.height = Centimetres(point.z());
    } else {
        dragLightHandle(scene, handle, shift, projection);
    }
}

} // namespace luxbench
