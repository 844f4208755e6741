#include "ui/viewport/handles.h"

#include "core/scene/edits/edits.h"
#include "core/scene/geometry/extent.h"
#include "ui/viewport/gizmo.h"
#include "ui/viewport/mode_gizmo.h"
#include "ui/viewport/outline_handles.h"

#include <QCoreApplication>
#include <QLineF>

#include <cmath>

namespace luxbench {
namespace {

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
            handles.push_back({isPlan ? Handle::Kind::PlaneCorner : Handle::Kind::PlaneHeight,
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
    const auto set = [&](PropertyId id, double value) {
        // Only a change of unit can be refused.
        std::ignore = editProperty(actor, propertyFor(id), value, scene.engine());
    };
    if (handle.kind == Handle::Kind::Aim) {
        actor.transform.rotation = gizmo.rotationAimedAt(pixel);
    } else if (handle.kind == Handle::Kind::Radius) {
        set(PropertyId::AttenuationRadius, gizmo.radiusThrough(pixel).value());
    } else {
        set(handle.kind == Handle::Kind::OuterCone ? PropertyId::OuterConeAngle : PropertyId::InnerConeAngle,
            gizmo.coneAngleThrough(pixel).value());
    }
}

} // namespace

bool isShownInViews(const Actor& actor)
{
    return isPlaced(actor) && actor.shape() == nullptr && actor.room() == nullptr;
}

std::vector<Handle> handlesOf(const Scene& scene, const ActorIds& selection, const Projection& projection)
{
    std::vector<Handle> handles;
    for (const Actor* light : lightsWithGizmos(scene, selection)) {
        const Gizmo gizmo(*light, scene, projection);
        const Emitter& emitter = gizmo.emitter();
        if (gizmo.hasAim()) {
            handles.push_back({Handle::Kind::Aim, gizmo.aimHandle(), light->id});
        }
        if (emitter.kind == LightKind::Spot) {
            handles.push_back({Handle::Kind::OuterCone, gizmo.coneEdge(emitter.cone.outer, 1.0), light->id});
            // A closed inner cone's handle would sit on the arrow's tip or on the light.
            const QPointF inner = gizmo.coneEdge(emitter.cone.inner, -1.0);
            QLineF outward(gizmo.coneEdge(Degrees(0.0), -1.0), gizmo.coneEdge(Degrees(10.0), -1.0));
            outward.setLength(18.0);
            handles.push_back({Handle::Kind::InnerCone,
                               QLineF(outward.p1(), inner).length() < 18.0 ? outward.p2() : inner,
                               light->id});
        }
        if (isLocal(emitter.kind)) {
            handles.push_back({Handle::Kind::Radius, gizmo.radiusHandle(), light->id});
        }
    }
    for (const ActorId id : selection) {
        if (selection.size() <= mostGizmos) {
            addOutlineHandles(handles, *scene.find(id), projection);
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
        if (isPlaced(*scene.find(id))) {
            consider({Handle::Kind::Move, projection.toPixel(scene.find(id)->transform.location), id}, 1.0);
        }
    }
    for (const Actor& actor : scene.actors) {
        if (isShownInViews(actor)) {
            consider({Handle::Kind::Move, projection.toPixel(actor.transform.location), actor.id}, 0.0);
        }
    }
    for (const Actor* light : lightsWithGizmos(scene, selection)) {
        const Gizmo gizmo(*light, scene, projection);
        if (!nearest && isLocal(gizmo.emitter().kind) &&
            std::abs(QLineF(pixel, gizmo.centre()).length() - gizmo.ringPixels()) < 5.0) {
            nearest = Handle{Handle::Kind::Radius, pixel, light->id};
        }
    }
    return nearest;
}

QString actionOf(const Handle& handle)
{
    switch (handle.kind) {
    case Handle::Kind::Move:
        return QCoreApplication::translate("Handle", "Move");
    case Handle::Kind::Aim:
        return QCoreApplication::translate("Handle", "Aim");
    case Handle::Kind::Radius:
        return "Attenuation Radius";
    case Handle::Kind::OuterCone:
        return "Outer Cone Angle";
    case Handle::Kind::InnerCone:
        return "Inner Cone Angle";
    case Handle::Kind::Turn:
        return QCoreApplication::translate("Handle", "Rotate");
    case Handle::Kind::Scale:
        return QCoreApplication::translate("Handle", "Scale");
    case Handle::Kind::Side:
        return QCoreApplication::translate("Handle", "Resize");
    case Handle::Kind::Opening:
        return QCoreApplication::translate("Handle", "Move the opening");
    case Handle::Kind::Waypoint:
        return QCoreApplication::translate("Handle", "Move the corner");
    default:
        return QCoreApplication::translate("Handle", "Work plane");
    }
}

void dragHandle(Scene& scene, const ActorIds& selection, const Handle& handle, QPointF shift,
                const Projection& projection)
{
    const Vec3 point = projection.snappedInView(handle.pixel + shift);
    if (handle.kind == Handle::Kind::Move) {
        const Vec3 offset = projection.snapped(projection.toWorld(shift) - projection.toWorld({}));
        for (const ActorId id : selection) {
            scene.find(id)->transform.location += offset;
        }
    } else if (handle.kind == Handle::Kind::Turn || handle.kind == Handle::Kind::Scale) {
        dragModeHandle(scene, selection, handle, shift, projection);
    } else if (handle.kind == Handle::Kind::PlaneCorner) {
        scene.workPlane.setCorners(handle.oppositeCorner, point.head<2>());
    } else if (handle.kind == Handle::Kind::PlaneHeight) {
        scene.workPlane.height = Centimetres(point.z());
    } else if (Actor& actor = *scene.find(handle.actor); actor.light() == nullptr) {
        dragOutlineHandle(actor, handle, shift, projection);
    } else {
        dragLightHandle(scene, handle, shift, projection);
    }
}

} // namespace luxbench
