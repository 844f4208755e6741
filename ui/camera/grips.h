#pragma once

#include "ui/camera/screen.h"

// What can be clicked and dragged in the camera view.
namespace luxbench {

struct Grip {
    /// The first three are in the order of the axes.
    enum class Kind { MoveX, MoveY, MoveZ, MoveLevel, Aim };
    Kind kind = Kind::MoveX;
    ActorId actor = 0;
    Vec3 anchor = Vec3::Zero(); ///< The actor's location; for Aim, the point aimed at.
    QLineF line;                ///< From the actor to the grip.
};

/// Those of the last actor selected. Moving takes the whole selection along.
std::vector<Grip> gripsOf(const Scene& scene, const ActorIds& selection, const Screen& screen,
                          const LightField& field);
std::optional<Grip> gripAt(QPointF pixel, std::span<const Grip> grips);

/// `scene` as it was when `grip` was pressed at `from`, with the mouse now at `to`.
void dragGrip(Scene& scene, const ActorIds& selection, const Grip& grip, QPointF from, QPointF to,
              const Screen& screen, const LightField& field);

/// Lights, cameras and meters have no surface to click on.
struct ActorIcon {
    const Actor* actor = nullptr;
    QPointF pixel;
    Centimetres distance;
};

/// The nearest last. A surface hides those behind it, unless they are selected.
std::vector<ActorIcon> iconsOf(const Scene& scene, const ActorIds& selection, const Screen& screen,
                               const LightField& field);

/// The actor whose icon or surface is there; 0 for none.
ActorId actorAt(QPointF pixel, std::span<const ActorIcon> icons, const Scene& scene, const Screen& screen,
                const LightField& field);

/// Where the actor's axis meets a surface, or else a short way along it.
Vec3 aimPointOf(const Actor& actor, const LightField& field);

} // namespace luxbench
