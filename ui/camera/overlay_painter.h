#pragma once

#include "core/exposure/display.h"
#include "ui/camera/grips.h"

class QPainter;

// What is drawn over the camera's picture.
namespace luxbench {

/// Paths and zones, and the form of whatever is selected.
void paintOutlines(QPainter& painter, const Scene& scene, const ActorIds& selection, const Screen& screen,
                   const LightField& field);
void paintIcons(QPainter& painter, std::span<const ActorIcon> icons, const ActorIds& selection);
void paintGrips(QPainter& painter, std::span<const Grip> grips, std::optional<Grip::Kind> hovered);
void paintLegend(QPainter& painter, const FalseColourScale& scale, const QRectF& picture);

} // namespace luxbench
