#pragma once

#include "core/scene/scene.h"
#include "core/solver/contours.h"
#include "ui/viewport/projection.h"

class QPainter;

// What is drawn over the lux map.
namespace luxbench {

void paintContours(QPainter& painter, std::span<const Contour> contours, const Projection& projection);
void paintScene(QPainter& painter, const Scene& scene, const ActorIds& selection,
                const Projection& projection);

} // namespace luxbench
