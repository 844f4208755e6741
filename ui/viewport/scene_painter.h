#pragma once

#include "core/scene/scene.h"
#include "core/solver/contours.h"
#include "ui/viewport/projection.h"

class QPainter;

// What is drawn over the lux map.
namespace luxbench {

/// In a larger crowd, icons would hide the very map that the lights make, so they shrink to dots.
inline constexpr std::size_t mostIcons = 80;

void paintContours(QPainter& painter, std::span<const Contour> contours, const Projection& projection,
                   std::span<const QPointF> keepClear);
void paintScene(QPainter& painter, const Scene& scene, const ActorIds& selection,
                const Projection& projection);

} // namespace luxbench
